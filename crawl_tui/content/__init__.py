"""Rule sets, campaigns, sites and tables: typed, checked, and never changed by play."""
