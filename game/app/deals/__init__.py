"""Which game to play: the checked deals, and the addresses that name games."""
