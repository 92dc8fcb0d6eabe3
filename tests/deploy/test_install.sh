#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"

BUILD=${ARBITER%/*}
[[ $(ldd "$ARBITER") != *lib?san.* ]] || skip "a sanitized program is not for packing"

test_any_prefix_under_destdir_gets_everything_and_the_man_page_has_every_command() {
    local tree="$PWD/stage/any prefix" file command page
    DESTDIR=$PWD/stage cmake --install "$BUILD" --component arbiter --prefix "/any prefix"
    for file in doc/arbiter/{README.md,LICENSE,docs/install.md} zsh/site-functions/_arbiter \
        bash-completion/completions/arbiter arbiter/grafana/arbiter.json \
        arbiter/deploy/{slurm/workers.sbatch,systemd/arbiter-worker.service,kubernetes/worker.yaml}; do
        [[ -s $tree/share/$file ]] || fail "$file is missing"
    done
    "$tree/bin/arbiter" check "$tree/share/arbiter/examples/book.yaml"

    page=$(groff -man -Tascii -P-cbou -ww "$tree/share/man/man1/arbiter.1" 2>warnings)
    expect_equal "" "$(<warnings)"
    for command in $(arbiter --help | awk '/^  [a-z]/ {print $1}'); do
        grep -qE "^   arbiter $command( |$)" <<<"$page" || fail "the page lacks $command"
    done
    expect_contains "$page" "-o, --output FILE"
    expect_contains "$page" "printf 'position startpos moves e2e4\\ngo depth 5\\n' | arbiter uci"
}

test_the_package_has_debians_layout_and_depends_on_its_libraries_and_postgresql() {
    command -v dpkg-shlibdeps >/dev/null || skip "the package is made on Debian or Ubuntu"
    cpack --config "$BUILD/CPackConfig.cmake" -B "$PWD" -D CPACK_DEBIAN_COMPRESSION_TYPE=none
    local name
    for name in libc6 libpq5 libzmq5 libyaml-0-2 "postgresql (>= 13)"; do
        expect_contains "$(dpkg-deb --field arbiter_*.deb Depends)" "$name"
    done
    expect_equal root/root "$(dpkg-deb --contents arbiter_*.deb | awk '{print $2}' | sort -u)"
    dpkg-deb --extract arbiter_*.deb root
    expect_equal "$(arbiter --version)" "$(root/usr/bin/arbiter --version)"
    gzip --test root/usr/share/{man/man1/arbiter.1,doc/arbiter/changelog}.gz
    [[ -s root/usr/share/zsh/vendor-completions/_arbiter ]]
    expect_contains "$(<root/usr/share/doc/arbiter/copyright)" "Chart.js Contributors"
}

run_tests "$@"
