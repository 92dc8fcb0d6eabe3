# What `cmake --install` puts under its prefix. The package and the tarball are made from it. They
# ask for the component by name, which leaves the user's install_manifest.txt alone.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME arbiter)
set(share ${CMAKE_INSTALL_DATADIR})

# Libraries from outside the system's folders, such as conda's, must be found after installing too.
set_target_properties(arbiter PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS arbiter)
install(FILES ${PROJECT_BINARY_DIR}/arbiter.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 OPTIONAL)
install(FILES cli/reference/arbiter.bash DESTINATION ${share}/bash-completion/completions
        RENAME arbiter)
install(FILES cli/reference/arbiter.zsh DESTINATION ${share}/zsh/site-functions RENAME _arbiter)

# The manual keeps its layout, for the sake of its links.
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The licence of Chart.js, which is compiled in, has the same terms as Arbiter's.
file(READ LICENSE terms)
string(REGEX REPLACE "^.*(Permission is hereby)" "\\1" terms "${terms}")
string(STRIP "${terms}" terms)
string(REPLACE "\n\n" "\n.\n" terms "${terms}")
string(REPLACE "\n" "\n " terms "${terms}")
configure_file(cmake/copyright.in copyright @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

install(DIRECTORY jobs/examples dashboards/grafana DESTINATION ${share}/arbiter)
# Docker's files build from the sources, so they stay with them. Users make secrets/ in place.
install(DIRECTORY deploy/kubernetes deploy/systemd DESTINATION ${share}/arbiter/deploy
        PATTERN secrets EXCLUDE PATTERN .gitignore EXCLUDE)
install(DIRECTORY deploy/slurm DESTINATION ${share}/arbiter/deploy
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE
                         WORLD_READ WORLD_EXECUTE
        FILES_MATCHING PATTERN *.sbatch)
