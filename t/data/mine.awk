NR == 1 { last = $1 }
substr($0, last, 1) == "#" { walls++ }
END { print walls + 0 }
