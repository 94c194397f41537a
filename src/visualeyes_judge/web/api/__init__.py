"""The judge over HTTP: four routes that answer as the commands do with --json, and /openapi.json.

    _requests   what each route takes
    _responses  what each gives, for the description alone: the library writes the real thing
    _jobs       from a request's bytes to the response's, in a worker process
    _routes     the queue in front of the workers
    _openapi    the description

`POST /v1/compare` with {"a": "girafe", "b": "giraffe"} is read by `_routes`, which passes the bytes to
`_jobs.compare` in another process. That decodes them, asks a `Judge`, and returns the JSON of
`documents.comparison`. Even the decoding happens there, so a big sheet never keeps the rooms waiting.
"""

from visualeyes_judge.web.api._routes import JudgeRoutes

__all__ = ["JudgeRoutes"]
