"""What every procedure uses: a step in the making, its dice and log, places and tables."""
