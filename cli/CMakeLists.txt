arbiter_folder(cli USES base engine jobs store analytics kinds dashboards protocol broker worker)

add_executable(arbiter main.c)
target_link_libraries(arbiter PRIVATE arbiter_cli)
set_target_properties(arbiter PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS arbiter)
