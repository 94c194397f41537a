"""The judge over HTTP: the commands' four routes, four for a host's page, and /openapi.json.

    _requests   what each route takes
    _options    finds the options in a body or a query, and says which are ignored
    _jobs       from a request's bytes to the response's, in a worker process
    _season     the jobs on a host's sheets: their lines, groups, rulings and results
    _routes     the queues in front of the workers: for quick, slow and big requests
    _openapi    the description, which takes what each route gives from the library's own declarations

`POST /v1/compare` with {"a": "girafe", "b": "giraffe"} is read by `_routes`, which passes the bytes to
`_jobs.run` in another process. That decodes them, asks a `Judge`, and returns the JSON of
`documents.comparison`. Even the decoding happens there, so a big sheet never keeps the rooms waiting.
"""

from visualeyes_judge.web.api._routes import JudgeRoutes

__all__ = ["JudgeRoutes"]
