arbiter_folder(base LINKS Threads::Threads m PkgConfig::sodium)
target_compile_definitions(arbiter_base PUBLIC ARBITER_VERSION="${PROJECT_VERSION}")
