# Bash completion for judge. Commands and flags come from its --help, so they cannot go stale.
# shellcheck shell=bash

_judge() {
  local current=${COMP_WORDS[COMP_CWORD]} command=() word help choices
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ ${#command[@]} == 0 || ${command[*]} == @(case|cache) ]] && command+=("$word")
  done
  help=$(JUDGE_LANG=en "${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null)
  if [[ $current == -* ]]; then
    choices=$(sed '/^Example:/,$d' <<<"$help" | grep -oE -- '--[a-z-]+')
  else
    choices=$(sed -n '/^Subcommands:/,/^$/s/^  \([a-z]\+\).*/\1/p' <<<"$help")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}

complete -o default -F _judge judge
