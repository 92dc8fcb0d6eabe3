#compdef arbiter
# Completion for zsh. The program says what fits: see `arbiter complete --help`.

local program=${(Q)words[1]} result=1
local -a answer choices
answer=("${(@f)$(${program/#\~\//$HOME/} complete -- "${(@Q)words[2,CURRENT-1]}" "${(Q)PREFIX}" 2>/dev/null)}")

[[ -z $answer[2] ]] || compset -P "${(b)answer[2]}"
choices=(${${answer[3,-1]%$'\t'}/$'\t'/:})
_describe -V choice choices && result=0
case $answer[1] in
  files) _files && result=0 ;;
  folders) _files -/ && result=0 ;;
esac
return result
