"""HTML to PDF, on every core and never twice.

WeasyPrint runs only in worker processes (worker, engine, fit, leaves). The main process hands
out jobs (jobs, pool), remembers their results (cache, fingerprint) and binds them (book).
"""
