"""Every sentence that the tutor says about the game. A translation replaces this package."""
