"""What all games share: the battle, prompts, replay, modifiers, the checklist and the card as drawn."""
