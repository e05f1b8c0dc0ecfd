"""What a referee or a player may see."""
