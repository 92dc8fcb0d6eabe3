#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/support/cluster.sh
source "$ROOT/tests/support/cluster.sh"

command -v dpkg-query >/dev/null || skip "the tarball is made on Debian or Ubuntu"
[[ $(ldd "$ARBITER") != *lib?san.* ]] || skip "a sanitized program is not for packing"

TREE="$SCRATCH/any folder"
chmod 755 "$SCRATCH"
mkdir "$TREE"
if ! TARBALL=$("$ROOT/deploy/make-tarball" "$SCRATCH" "$ARBITER" 2>"$SCRATCH/refusal"); then
    refusal=$(<"$SCRATCH/refusal")
    if [[ $refusal == *"is from no package"* && ! $refusal =~ :\ (/usr)?/lib ]]; then
        skip "the program was built with a library from outside the system"
    fi
    fail "no tarball was made: $refusal"
fi
tar -xzf "$TARBALL" -C "$TREE" --strip-components=1

# Root becomes an ordinary user, who is given the test's folder.
as_user() {
    if ((EUID == 0)); then
        chown nobody .
        setpriv --reuid nobody --regid nogroup --clear-groups "$@"
    else
        "$@"
    fi
}

test_an_ordinary_user_plays_through_a_link_and_engines_get_no_library_path() {
    ln -s "$TREE/bin/arbiter" link
    printf '#!/bin/sh\nenv >engine.env\nexec ./link uci\n' >engine
    chmod +x engine
    echo '{seed: 1, games: 2, players: [{command: ./engine, depth: 1, repeatable: true}, easy]}' >job.yaml
    local digest
    digest=$(as_user env -u LD_LIBRARY_PATH ARBITER_HOME="$PWD/home" ./link run job.yaml --json | jq -er .digest)
    as_user env ARBITER_HOME="$PWD/home" ./link db stop
    expect_contains "$(<engine.env)" "ARBITER_HOME=$PWD/home"
    expect_equal "" "$(grep ^LD_ engine.env)"
    expect_equal "$(digest_of run job.yaml)" "$digest"
}

test_its_worker_plays_and_its_dashboard_knows_terminals_on_a_machine_that_has_only_glibc() {
    ((EUID == 0)) || skip "chroot takes root"
    local file digest
    mkdir -m 755 root
    for file in $(dpkg-query --listfiles "libc6:$(dpkg --print-architecture)" | grep -E '/(ld-|lib)[^/]*\.so\.[0-9]+$'); do
        install -D "$file" "root/${file#/usr}"
    done
    cp -al "$TREE" root/opt
    cp "$ARBITER" root/unpacked
    mkdir root/proc
    unshare --mount mount --rbind /proc root/proc || skip "mount namespaces are not allowed here"
    local inside=(unshare --mount sh -c 'mount --rbind /proc root/proc && exec chroot --userspec=65534:65534 root "$@"' -)
    expect_exit 127 "cannot open shared object file" "${inside[@]}" /unpacked --version

    # The terminal is checked first, so a complaint about the database shows that it passed.
    local watch
    watch=$(printf '%q ' "${inside[@]}" /opt/bin/arbiter watch --db "postgresql:///?host=$PWD")
    expect_contains "$(TERM=tmux-256color SHELL=$BASH script -qc "$watch" /dev/null)" "cannot connect"
    expect_contains "$(TERM=unheard-of SHELL=$BASH script -qc "$watch" /dev/null)" "cannot draw"

    echo '{seed: 1, games: 20, openings: {random_plies: 4}, players: [easy, random]}' >job.yaml
    start broker.log "$ARBITER" broker --listen tcp://127.0.0.1:0
    wait_until grep -q "listening on" broker.log
    start worker.log "${inside[@]}" /opt/bin/arbiter worker --broker "$(grep -om1 'tcp://[0-9.:]*' broker.log)"
    digest=$(digest_of wait "$(arbiter submit job.yaml)" --timeout 60s)
    expect_equal "$(digest_of run job.yaml)" "$digest"
}

test_libraries_on_the_users_library_path_do_not_displace_its_own() {
    local library
    for library in "$TREE"/lib/*; do echo "not a library" >"${library##*/}"; done
    LD_LIBRARY_PATH=$PWD "$TREE/bin/arbiter" --version
    expect_exit 127 "error while loading shared libraries" env LD_LIBRARY_PATH="$PWD" "$ARBITER" --version
}

test_every_library_has_its_notice_and_glibc_is_named_but_left_out() {
    local library package needed
    for library in "$TREE"/lib/*; do
        package=$(awk -v name="${library##*/}" '$1 == name {print $2}' "$TREE/README")
        cmp "/usr/share/doc/$package/copyright" "$TREE/licences/$package.txt"
    done
    [[ -f $TREE/lib/libzmq.so.5 && ! -e $TREE/lib/libc.so.6 && ! -e $TREE/lib/libm.so.6 ]]
    needed=$(grep -aohE 'GLIBC_2\.[0-9]+' "$TREE/bin/arbiter" "$TREE"/lib/* | sort -V | tail -n 1)
    expect_contains "$(<"$TREE/README")" "glibc ${needed#GLIBC_} or later"
}

test_what_is_not_the_program_is_refused_and_nothing_is_written() {
    expect_exit 1 "there is no program absent" "$ROOT/deploy/make-tarball" out absent
    expect_exit 1 "is not Arbiter" "$ROOT/deploy/make-tarball" out /bin/true
    expect_exit 2 Usage "$ROOT/deploy/make-tarball" --out
    [[ ! -e out ]]
}

run_tests "$@"
