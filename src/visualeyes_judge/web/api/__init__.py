"""The judge over HTTP: four routes that answer as the commands do with --json, and /openapi.json.

    _requests   what each route takes
    _jobs       from a request's bytes to the response's, in a worker process
    _routes     the queues in front of the workers: for quick, slow and big requests
    _openapi    the description, which takes what each route gives from the library's own declarations

`POST /v1/compare` with {"a": "girafe", "b": "giraffe"} is read by `_routes`, which passes the bytes to
`_jobs.compare` in another process. That decodes them, asks a `Judge`, and returns the JSON of
`documents.comparison`. Even the decoding happens there, so a big sheet never keeps the rooms waiting.
"""

from visualeyes_judge.web.api._routes import JudgeRoutes

__all__ = ["JudgeRoutes"]
