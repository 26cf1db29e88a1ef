"""What a board is sent: its shapes, the views that fill them, and a board as plain HTML."""
