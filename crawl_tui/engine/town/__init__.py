"""Between expeditions: trade, levels, hirelings and days of rest."""
