# Completion for navald, navalctl and naval. Commands and flags come from each program's own --help.
# shellcheck shell=bash

_naval() {
  local program=$1 typed=$2 previous=$3 words
  case $previous in
    --mode | top) words='solo minefield melee duel salvo russian portuguese brazilian' ;;
    --format)
      words='table csv json'
      [[ $program != *navalctl ]] || words+=' jsonl txt'
      ;;
    --state) words='playing finished aborted' ;;
    --kind) words='account program guest deleted' ;;
    --by) words='rating wins points' ;;
    --period) words='week month last-week last-month' ;;
    --log-level) words='debug info warn error off' ;;
    --guests) words='yes no' ;;
    --sign-up) words='open code closed' ;;
    --for) words='10m 1h 1d 7d 30d' ;;
    --computer) words='easy normal hard' ;;
    --fleets) words='random rim hard' ;;
    --data | --keep | --config | --output | -o | backup | restore | --)
      compopt -o default 2>/dev/null
      COMPREPLY=()
      return
      ;;
    *)
      local commands='s/^  \([a-z][a-z-]*\)\(, [a-z-]*\)*  .*/\1/p' chosen=() word help
      help=$("$program" --help 2>/dev/null)
      for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        sed -n "$commands" <<<"$help" | grep -qxF -- "$word" || continue
        chosen+=("$word")
        help=$("$program" "${chosen[@]}" --help 2>/dev/null)
      done
      words=$(sed -n "$commands" <<<"$help")
      if [[ ${program##*/} == naval && ${chosen[0]-} == custom ]]; then
        words='size= fleet= touch= shots= again='
        [[ $typed == -* ]] || compopt -o nospace 2>/dev/null
      fi
      [[ ${chosen[0]-} != arena ]] || words='easy normal hard'
      [[ $typed != -* ]] || words=$(sed -n 's/^  \(-.,\)\?\(--[a-z-]*\).*/\2/p' <<<"$help")
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

complete -F _naval navald navalctl naval
