"""The live preview: rebuilds on every save (watching) and shows the result (server)."""
