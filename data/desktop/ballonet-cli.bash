# Commands and options come from --help, so this file lists none.
_ballonet_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} offers=
    if ((COMP_CWORD == 1)); then
        offers=$("$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        offers=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(-., \)\?\(--[a-z-]*\).*/\2/p')
    elif [[ ${COMP_WORDS[COMP_CWORD - 1]} == --encoding ]]; then
        offers=$(iconv --list | tr -d /) word=${word^^}
    elif [[ ${COMP_WORDS[1]} == stats ]]; then
        ((COMP_CWORD == 2)) && offers='export import'
        ((COMP_CWORD == 4)) && offers='modules weapons armour troops effects'
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}
complete -o default -F _ballonet_cli ballonet-cli
