"""The page as a static app, with the service running in the browser. See docs/app.md."""
