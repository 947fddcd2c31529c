/#$/ { walls++ }
END { print walls + 0 }
