"""The atlas: what its page is given, by a server or in one file. The page's own source is in serving/page."""
