# shellcheck shell=bash
# Functions for the settings and checks in pages.toml.

# block WORDS: the page's first block that has those words in it.
block() { cat "$(grep -lF -m1 -- "$1" "$KEPT"/block-* | sed -n 1p)"; }

# replace ELEMENT [FOLDER]: puts what it reads in place of that element of a campaign.xml.
replace() {
    local file=${2:-my-campaign}/campaign.xml
    sed -i -E "s|(<$1 [^>]*)/>|\1>\n</$1>|" "$file"
    { sed "/<$1[ >]/,\$d" "$file" && cat && sed "1,/<\/$1>/d" "$file"; } >"$KEPT/edited"
    cp "$KEPT/edited" "$file"
}

# add_rules: puts the <set> lines that it reads among the rules.
add_rules() { sed -i '/<rules /r /dev/stdin' my-campaign/campaign.xml; }

# use_campaign FOLDER: makes my-campaign a copy of that folder of the checkout.
use_campaign() { rm -rf my-campaign && cp -r "$CHECKOUT/$1" my-campaign; }

order() { mkdir -p "my-campaign/orders/$1" && printf '%s\n' "${@:2}" >"my-campaign/orders/$1/umpire.txt"; }

play_a_day() {
    order 1 '4 French Corps move to E5' '1 Prussian Corps move to Magdeburg'
    vedette day my-campaign --no-render
}

# Plays day 1, and gives the orders that bring on the battle 2-magdeburg.
order_a_battle() { play_a_day && order 2 '4 French Corps attack Magdeburg'; }

# runs COMMAND [ARG...]: ./run has the command, and any of the arguments that name its parts or the checkout's folders.
runs() {
    "$CHECKOUT/run" help | grep -E "^  $1\b" >/dev/null
    for word in "${@:2}"; do
        case $1:$word in
        *:[A-Z]* | *:\[*) ;;
        soak:*) grep -q "^soak_$word()" "$CHECKOUT/run" ;;
        lint:*) test -d "$CHECKOUT/$word" ;;
        demo:*) is_bundled "$word" ;;
        bench:--benchmark_filter=*) grep -rqE "${word#*=}" "$CHECKOUT/tests/bench" ;;
        esac
    done
}

is_bundled() { test -d "$CHECKOUT/campaigns/$1"; }
