"""The sources that a policy can name. Any of them can be the primary, the second opinion or the tie-breaker."""
