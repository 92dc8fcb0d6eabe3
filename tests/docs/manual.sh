# shellcheck shell=bash
# Reads the manual's Markdown. Source it after harness.sh.

# Every page, relative to the root.
pages() { (cd "$ROOT" && find README.md docs -name '*.md' | LC_ALL=C sort); }

# The other suites drive the same commands under the sanitizers, where each start is slow.
skip_if_sanitized() {
    ! grep -qaE '__[at]san_init' "$ARBITER" || skip "the program is sanitized"
}

# script_of PAGE: its examples as bash, in order. A shell block stands as it is, and a block of
# another language becomes the input of the function example_LANGUAGE. AT says where each came from.
# Blocks without a language are left out, as are those that begin with "# Needs".
script_of() {
    awk -v page="$1" '
        /^```/ && !inside { inside = 1; language = substr($0, 4); first = NR + 1; next }
        /^```$/ { if (runs && language != "sh") print "END_OF_EXAMPLE"; inside = runs = 0; next }
        inside && NR == first {
            runs = language != "" && !/^# Needs /
            if (runs) print "AT=" page ":" NR
            if (runs && language != "sh") print "example_" language " <<\047END_OF_EXAMPLE\047"
        }
        runs' "$ROOT/$1"
}
