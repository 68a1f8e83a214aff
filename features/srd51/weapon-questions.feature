Feature: Equipment

  @things:weapon
  Scenario: Dagger
    - Can I throw it with Dexterity? Yes. A dagger has finesse, so you choose Strength or Dexterity, even when you throw
      it.

  @things:weapon
  Scenario: Dart
    - Can I throw it with Strength? Yes. A dart has finesse, so you choose Strength or Dexterity for it.

  @things:weapon
  Scenario: Glaive
    - Does a step from 5 feet to 10 feet away provoke? No. With a glaive your reach is 10 feet, so a creature that steps
      from 5 feet to 10 has not left it.
    - Can I attack an adjacent creature with it? Yes. A glaive attacks at 5 or 10 feet with no penalty for being close.
    - Does it extend my opportunity attacks? Yes. With a glaive, a creature provokes when it leaves your 10-foot reach,
      not when it moves within it.

  @things:weapon
  Scenario: Greatsword
    - Can I hold it in one hand? Yes. A greatsword needs two hands only when you attack with it, so you can free a hand
      to cast a spell.
    - Can I attack with it in one hand? No. Attacking with a greatsword takes two hands, so you cannot use a shield with
      it.

  @things:weapon
  Scenario: Hand crossbow
    - Can I load it while holding a shield? No. Loading a hand crossbow takes a free hand, so you cannot load it while
      the other holds a shield or a weapon.
    - Can I use it for two-weapon fighting? No. Two-weapon fighting needs light melee weapons, and a hand crossbow is
      ranged.

  @things:weapon
  Scenario: Handaxe
    - Can I throw it with Dexterity? No. A handaxe is a melee weapon without finesse, so it uses Strength even when
      thrown.

  @things:weapon
  Scenario: Heavy crossbow
    - Does reloading take an action? No. Loading a heavy crossbow is part of the attack, but it fires only once per
      action, bonus action, or reaction.

  @things:weapon
  Scenario: Javelin
    - Can I throw it with Dexterity? No. A javelin is a melee weapon without finesse, so it uses Strength even when
      thrown.

  @things:weapon
  Scenario: Lance
    - Can I use it in one hand while mounted? Yes. A lance needs only one hand while you are mounted, so you can hold a
      shield too.
    - Can I use it in one hand on foot? No. A lance takes two hands unless you are mounted.
    - Does it have Disadvantage up close? Yes. You have Disadvantage when you attack a target within 5 feet with a
      lance.
    - Does it deal extra damage on a charge? No. A lance deals no extra damage for charging or for being mounted.

  @things:weapon
  Scenario: Light crossbow
    - Does reloading take an action? No. Loading a light crossbow is part of the attack, but it fires only once per
      action, bonus action, or reaction.

  @things:weapon
  Scenario: Longbow
    - Can I use Strength with it? No. A longbow attacks with Dexterity, for both the attack and the damage.

  @things:weapon
  Scenario: Longsword
    - Can I use Dexterity with it? No. A longsword lacks finesse, so it attacks with Strength.
    - Can I use it for two-weapon fighting? No. A longsword is not light, so it does not qualify for the extra attack
      with a second weapon.

  @things:weapon
  Scenario: Net
    - Does it work on a Huge creature? No. A net has no effect on a Huge or larger creature, or on a formless one.
    - How do I escape it? To escape a net, you or someone within reach spends an action on a DC 10 Strength check.
      Dealing it 5 slashing damage, against AC 10, also works.
    - Does it deal damage? No. A net deals no damage. It restrains a Large or smaller creature that it hits.
    - Can I make another attack after throwing it? No. When you attack with a net, that action gives only the one
      attack, even with Extra Attack.
    - Does it restrain the target? Yes. A net restrains a Large or smaller creature that it hits until that creature is
      freed. It does nothing to a formless one.

  @things:weapon
  Scenario: Quarterstaff
    - Can I use it with a shield? Yes. A quarterstaff is versatile, so you can use it in one hand for 1d6 damage with a
      shield in the other.

  @things:weapon
  Scenario: Rapier
    - Can I use it for two-weapon fighting? No. A rapier is not light, so it does not qualify for the extra attack with
      a second weapon.

  @things:weapon
  Scenario: Whip
    - Does a step from 5 feet to 10 feet away provoke? No. With a whip your reach is 10 feet, so a creature that steps
      from 5 feet to 10 has not left it.
    - Can it grapple, trip, or disarm? No. A whip has no rule for grappling, tripping, or disarming. It is a finesse
      weapon with reach.
    - Can I use it for two-weapon fighting? No. A whip is not light, so it does not qualify for the extra attack with a
      second weapon.
    - Does it work for Sneak Attack? Yes. A whip is a finesse weapon, so it can deal Sneak Attack under the usual
      conditions.

  @things:weapon
  Scenario: Halberd
    - Does a step from 5 feet to 10 feet away provoke? No. With a halberd your reach is 10 feet, so a creature that steps
      from 5 feet to 10 has not left it.

  @things:weapon
  Scenario: Pike
    - Does a step from 5 feet to 10 feet away provoke? No. With a pike your reach is 10 feet, so a creature that steps
      from 5 feet to 10 has not left it.
