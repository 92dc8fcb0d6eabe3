#!/usr/bin/env bash
# shellcheck source=tests/support/harness.sh
source "$(dirname "$0")/../support/harness.sh"
# shellcheck source=tests/docs/manual.sh
source "$ROOT/tests/docs/manual.sh"

# broken_links PAGE...: each relative link that leads to no file, or to no heading as GitHub names them.
broken_links() {
    awk '
        function resolve(from, path) {
            if (path == "") return from
            sub(/[^\/]*$/, "", from)
            path = from path
            while (sub(/[^\/.]+\/\.\.\//, "", path)) continue
            return path
        }
        /^ *```/ { is_code = !is_code }
        is_code { next }
        /^#+ / {
            name = tolower($0)
            sub(/^#+ /, "", name); gsub(/[^a-z0-9 _-]/, "", name); gsub(/ /, "-", name)
            name = FILENAME "#" name
            anchors[seen[name]++ ? name "-" (seen[name] - 1) : name]
        }
        {
            for (rest = $0; match(rest, /\]\([^)]*\)/); rest = substr(rest, after)) {
                after = RSTART + RLENGTH
                link = substr(rest, RSTART + 2, RLENGTH - 3)
                if (link !~ /^[a-z]+:/) links[FILENAME ":" FNR ": " link] = FILENAME "#" link
            }
        }
        END {
            for (place in links) {
                split(links[place], part, "#")
                file = resolve(part[1], part[2])
                if (part[3] != "" ? !((file "#" part[3]) in anchors) : system("test -e " file)) print place
            }
        }' "$@" | LC_ALL=C sort
}

test_every_relative_link_and_anchor_resolves() {
    local all
    mapfile -t all < <(pages)
    expect_equal "" "$(cd "$ROOT" && broken_links "${all[@]}")"
}

test_a_missing_page_or_heading_would_be_noticed() {
    mkdir -p docs/more
    printf '%s\n' "# A book's \`order\`" '```' '# Code' '```' >docs/a.md
    printf '%s\n' '# B' '[1](../a.md#a-books-order) [2](#b) [3](../a.md) [4](https://example.org)' \
        '[5](a.md) [6](../a.md#code) [7](#a-books-order)' >docs/more/b.md
    expect_equal "#a-books-order ../a.md#code a.md" "$(broken_links docs/a.md docs/more/b.md | cut -d ' ' -f 2 | xargs)"
}

test_the_readme_lists_every_page() {
    local page
    for page in $(pages | grep '^docs/'); do
        grep -q "^|.*]($page)" "$ROOT/README.md" || fail "README.md has no row for $page"
    done
}

test_the_pages_that_the_source_names_exist() {
    local page
    for page in $(cd "$ROOT" && grep -rhoE 'docs/[a-z/-]+\.md' --exclude-dir=docs \
        analytics base broker cli dashboards deploy engine jobs kinds protocol schema store tests worker | sort -u); do
        [[ -e $ROOT/$page ]] || fail "the source names $page"
    done
}

# A path in backquotes that starts with one of the project's folders. Capitals stand for a name.
test_the_source_files_that_the_manual_names_exist() {
    local path
    # shellcheck disable=SC2016
    for path in $(cd "$ROOT" && pages | xargs grep -ohE \
        '`(analytics|base|broker|cli|dashboards|deploy|engine|jobs|kinds|protocol|schema|store|tests|worker)/[a-z0-9_/.-]*[` ]' |
        tr -d '` ' | sort -u); do
        [[ -e $ROOT/$path ]] || fail "the manual names $path"
    done
}

run_tests "$@"
