$0 != "0" { print NR ". " ($0 ~ /^1.*2$/ ? "VALID" : "NOT") }
