"""What `boardroom doctor` can say of a check. Only FAIL changes its exit code."""

OK, UNKNOWN, FAIL = "ok", "?", "FAIL"
