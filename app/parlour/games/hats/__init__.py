"""A Right Muddle!: twelve pixies in the wrong hats."""
