arbiter_folder(analytics USES base engine)
