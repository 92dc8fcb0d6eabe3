arbiter_folder(dashboards USES base engine jobs store analytics kinds)
include(web/site.cmake)
