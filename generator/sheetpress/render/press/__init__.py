"""HTML to PDF, on every core and never twice.

WeasyPrint runs only in worker processes (worker, engine, fit, leaves), and only `internals` reaches
into it. The main process hands out jobs (jobs, pool, child), remembers their results (cache,
fingerprint, design) and binds them (binder).
"""
