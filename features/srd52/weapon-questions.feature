Feature: Equipment

  @things:weapon
  Scenario: Blowgun
    - Do I add my modifier to its damage? No. A blowgun deals a fixed 1 damage with no roll, so you add no ability
      modifier.

  @things:weapon
  Scenario: Hand crossbow
    - Can I load it while holding a shield? No. Loading a hand crossbow takes a free hand, so you cannot load it while
      the other holds a shield or a weapon.
    - Can I use it for two-weapon fighting? Yes. A hand crossbow is light, so it qualifies for the extra attack with a
      different light weapon. Loading it still takes a free hand.

  @things:weapon
  Scenario: Lance
    - Can I use it in one hand while mounted? Yes. A lance needs only one hand while you are mounted, so you can hold a
      shield too.
    - Can I use it in one hand on foot? No. A lance takes two hands unless you are mounted.
    - Does it have Disadvantage up close? No. A lance has no penalty against a target within 5 feet.
    - Does it deal extra damage on a charge? No. A lance deals no extra damage for charging or for being mounted.
