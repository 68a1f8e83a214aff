Feature: Damage
  Source: Combat > Damage and Healing > Hit Points

  Rule: Damage Rolls
    Source: Combat > Damage and Healing > Damage Rolls
    Also called: damage, rolling damage, damage dice, damage modifier, damage bonus, minimum damage, half damage, save
      for half, damage to several targets

    Roll the dice that the weapon, spell or ability gives, and add any modifiers. A penalty can bring damage down to 0,
    but no lower.

    - A weapon adds the ability modifier that you used for the attack roll. A magic weapon or a feature may add more.
    - A spell adds a modifier only if it says so.
    - An effect that damages several targets at once, such as a fireball, is rolled once for them all.
    - A successful save halves the damage only if the effect says so. The text does not say how to round an odd number,
      and we round down. Resistance is applied after that.

  @entry:damage-rolls
  Rule: Damage is never negative
    Source: Combat > Damage and Healing > Damage Rolls

    @clause:damage.never-negative
    Scenario: Damage below 0 counts as 0
      Given the damage rolled is less than 0
      Then the reduced damage is 0

    Scenario Outline: A feeble blow against 6 hit points
      Given 6 hit points
      And the damage rolled is <rolled>
      When I work out the damage
      Then the damage is 0
      And the hit points left are 6
      And "damage.never-negative" <applies>

      Examples:
        | rolled | applies        |
        | -2     | applies        |
        | -1     | applies        |
        | 0      | does not apply |

    Scenario: Does negative damage heal the target?
      Answer: No. Damage below 0 counts as 0.

      Given 6 hit points
      And the damage rolled is -2
      When I work out the damage
      Then the hit points left are 6

    Scenario: There is nothing to reduce or double
      Given the damage rolled is -2
      And the reduction is 3
      And the target is vulnerable
      When I work out the damage
      Then the damage is 0

    Scenario: It calls for no save to keep a spell
      Given the damage rolled is -2
      When I check concentration
      Then concentration holds

    Scenario: Does a hit always deal at least 1 damage?
      Answer: No. A penalty can bring the damage to 0, though never below it.

      Given 6 hit points
      And the damage rolled is -1
      When I work out the damage
      Then the damage is 0
      And the hit points left are 6

  Rule: Damage Types
    Source: Combat > Damage and Healing > Damage Types
    Also called: damage type, acid damage, bludgeoning, cold damage, fire damage, force damage, lightning damage,
      necrotic, piercing, poison damage, psychic, radiant, slashing, thunder damage

    There are thirteen types of damage. A type does nothing by itself, but resistance, vulnerability, immunity and other
    rules name them. The GM picks the type for a new effect.

    - Bludgeoning: hammers, falls and crushing coils.
    - Piercing: spears and bites.
    - Slashing: swords, axes and claws.
    - Acid: whatever corrodes or dissolves.
    - Cold: freezing breath and deadly chill.
    - Fire: flames.
    - Force: raw magic, as in a magic missile.
    - Lightning: bolts of electricity.
    - Necrotic: the withering of body and soul.
    - Poison: venom and toxic gas.
    - Psychic: assaults on the mind.
    - Radiant: searing holy power.
    - Thunder: a blast of sound.

    Scenario Outline: Does any damage type have a special effect of its own?
      Answer: No. A type matters only when another rule, such as resistance, names it.

      Given <type> damage
      And 20 hit points
      And the damage rolled is 9
      When I work out the damage
      Then the damage is 9
      And the hit points left are 11

      Examples:
        | type     |
        | fire     |
        | force    |
        | necrotic |

  Rule: Resistance and Vulnerability
    Source: Combat > Damage and Healing > Damage Resistance and Vulnerability
    Also called: resistance, resistant, damage resistance, vulnerability, vulnerable, weakness, immunity, immune, damage
      reduction, DR, stacking resistance
    In brief: Other modifiers first, then halve for resistance (round down), then double for vulnerability. Neither
      stacks. Immunity: no damage.

    Resistance to a type of damage halves it, and vulnerability doubles it. Immunity stops all of it. Creatures and
    objects can have any of them. Work in this order:

    1. Apply every other modifier, such as a flat reduction.
    2. Halve for resistance. The text does not say how to round, and we round down.
    3. Double for vulnerability.

    So 19 damage, reduced by 3 and resisted, comes to 8.

    Each counts once, however many sources give it: two resistances still halve the damage, and do not quarter it.

    Some monsters resist or ignore only nonmagical attacks. An attack is magical if it comes from a spell, a magic item
    or some other magical source. A creature can be immune to a condition, too.

    Scenario: Does a creature that is immune to a damage type take any of it?
      Answer: No. A creature takes no damage of a type that it is immune to.

      Given the damage rolled is 10 and the target is immune
      When I work out the damage
      Then the damage is 0

    Scenario: Does vulnerability double my damage modifier too?
      Answer: Yes. Vulnerability doubles all the damage of that type, after modifiers have been added.

      Given the damage rolled is 9
      And the target is vulnerable
      When I work out the damage
      Then the damage is 18

  @entry:resistance-and-vulnerability
  Rule: Reductions come first, then resistance, then vulnerability
    Source: Combat > Damage and Healing > Damage Resistance and Vulnerability

    An odd number is rounded down before it is doubled, so having both can lose a point.

    @clause:damage.reduction
    Scenario: A flat reduction comes off the damage first
      Given the reduction is at least 1
      Then the reduced damage is the damage rolled minus the reduction, at least 0

    @clause:damage.resistance
    Scenario: Resistance halves the damage
      Given the target is resistant
      Then the resisted damage is half the reduced damage rounded down

    @clause:damage.vulnerability
    Scenario: Vulnerability doubles the damage
      Given the target is vulnerable
      Then the damage is twice the resisted damage

    @clause:damage.immunity
    Scenario: Immunity stops all the damage
      Given the target is immune
      Then the damage is 0

    @clause:damage.nothing-left
    Scenario: Immunity leaves nothing to halve or double
      Given "damage.immunity" applies
      Then "damage.resistance" and "damage.vulnerability" are set aside

    Scenario Outline: The order matters
      Given the damage rolled is <rolled>
      And the reduction is <reduction>
      And the target is <defence>
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | rolled | reduction | defence                  | damage |
        | 25     | 5         | resistant                | 10     |
        | 23     | 0         | resistant                | 11     |
        | 23     | 0         | vulnerable               | 46     |
        | 28     | 5         | resistant and vulnerable | 22     |
        | 9      | 1         | vulnerable               | 16     |
        | 3      | 5         | vulnerable               | 0      |
        | 9      | 0         | immune and vulnerable    | 0      |
        | 20     | 0         | resistant and petrified  | 10     |

    Scenario: Immunity makes resistance moot
      Given the damage rolled is 9
      And the target is immune and resistant
      When I work out the damage
      Then "damage.resistance" is set aside by "damage.nothing-left"

    Scenario: Plain damage is taken whole
      Given the damage rolled is 7
      When I work out the damage
      Then the damage is 7
      And "damage.reduction" does not apply
      And "damage.hit-points" does not apply

    Scenario: Do two resistances to the same damage stack?
      Answer: No. The damage is halved once, however many sources of resistance there are.

      Given fire damage
      And the damage rolled is 20
      And the target is resistant and petrified
      When I work out the damage
      Then the damage is 10

    Scenario: Do resistance and vulnerability cancel out?
      Answer: Yes. Resistance halves the damage and vulnerability then doubles it, so they cancel but for rounding down.

      Given the damage rolled is 15
      And the target is resistant and vulnerable
      When I work out the damage
      Then the damage is 14

    Scenario: Does a flat damage reduction come before resistance?
      Answer: Yes. Take off any flat reduction first, and then halve for resistance.

      Given the damage rolled is 19
      And the reduction is 3
      And the target is resistant
      When I work out the damage
      Then the damage is 8

    Scenario: Can resistance bring 1 damage down to 0?
      Answer: Yes. Resistance rounds down and has no minimum, so it turns 1 damage into 0.

      Given the damage rolled is 1
      And the target is resistant
      When I work out the damage
      Then the damage is 0

  Rule: Critical Hits
    Source: Combat > Damage and Healing > Critical Hits
    Also called: crit, crits, critical, critical damage, crit damage, double damage, double dice, auto-crit, confirming
      a critical
    In brief: Natural 20: roll all the attack's damage dice twice, and add modifiers once. Any hit from within 5 feet on
      the paralyzed or unconscious is critical.

    A natural 20 on an attack roll is a critical hit. Roll every damage die of the attack twice, add them up, and then
    add your modifiers once. A longsword that deals 1d8 + 3 deals 2d8 + 3.

    - A weapon's 1d4 becomes 2d4, 1d6 becomes 2d6, 1d8 becomes 2d8, 1d10 becomes 2d10, 1d12 becomes 2d12, and 2d6
      becomes 4d6.
    - Extra dice that are part of the attack, such as Sneak Attack's, are rolled twice too. You can roll them all
      together.
    - Any attack roll can be critical, a spell's included. An effect that calls only for a save cannot.
    - Any hit on a paralyzed or unconscious creature is critical if the attacker is within 5 feet.
    - A critical hit on a creature at 0 hit points costs it two failed death saves.

    There is no second roll to confirm it.

    Scenario: Can a spell score a critical hit?
      Answer: Yes. A spell can score a critical hit if it makes an attack roll.

      Given a spell attack 60 feet away
      And a natural 20
      When I attack
      Then a hit is a critical hit

    Scenario: Is a 19 a critical hit?
      Answer: No. An attack roll is a critical hit only on a natural 20, unless a feature or the target's condition says
        otherwise.

      Given a melee attack and a natural 19
      When I attack
      Then a hit is not a critical hit

    Scenario: Is a natural 20 a critical hit?
      Answer: Yes. A natural 20 on an attack roll is a critical hit, with no second roll to confirm it.

      Given a melee attack and a natural 20
      When I attack
      Then a hit is a critical hit

    Scenario: Do I have to confirm a critical hit?
      Answer: No. A natural 20 on an attack roll hits and is critical at once, with no second roll.

      Given a melee attack and a natural 20
      And the roll is 22 and the base AC is 25
      When I attack
      Then the attack hits
      And a hit is a critical hit

  @entry:critical-hits
  Rule: A critical hit doubles the dice, and not the modifiers
    Source: Combat > Damage and Healing > Critical Hits

    @clause:critical.dice @for:damage
    Scenario: A critical hit rolls its damage dice twice
      Given the damage is from a critical hit
      Then a hit is a critical hit
      And note: A number that you give is taken to include the extra dice. Modifiers are added once.

    Scenario: The amount is not doubled again
      Given the damage rolled is 9
      And the damage is from a critical hit
      When I work out the damage
      Then the damage is 9
      And a hit is a critical hit

    Scenario: Do I double my modifier on a critical hit?
      Answer: No. On a critical hit you roll the damage dice twice, and add the modifiers once.

      Given the damage is from a critical hit
      And the damage rolled is 12
      When I work out the damage
      Then the damage is 12
      And "critical.dice" says "Modifiers are added once"

    Scenario: Does a critical hit get past resistance?
      Answer: No. Resistance halves the damage of a critical hit as usual, extra dice and all.

      Given the damage is from a critical hit
      And the damage rolled is 18
      And the target is resistant
      When I work out the damage
      Then the damage is 9

  Rule: Temporary Hit Points
    Source: Combat > Temporary Hit Points
    Also called: temp HP, THP, temp hit points, temporary HP, temps, stacking temp HP
    In brief: Lost first. They never stack: keep the old or take the new. They are not healing, and wake nobody at 0.
      They last for their stated duration, or else until a long rest.

    Damage comes off temporary hit points first, and the rest comes off your hit points.

    - They never add together. If you gain more, choose between the old amount and the new.
    - They are not hit points. You can gain them at full health, and they can take you past your maximum.
    - Healing does not bring them back.
    - At 0 hit points they still soak up damage, but they neither wake you nor make you stable.
    - They last until they are used up or you finish a long rest, unless their source has a duration.

    Damage that they soak up still calls for a save to keep concentration. The text does not say whether it costs a
    dying creature a death save. We read it as costing none if they soak up all of it.

    Scenario: Can I gain temporary hit points at full health?
      Answer: Yes. Temporary hit points are separate from your hit points, so you can gain them even at your maximum.

      Given 20 hit points and the hit point maximum is 20
      And 5 new temporary hit points
      When I heal
      Then the temporary hit points kept are 5

    Scenario: Do temporary hit points absorb damage first?
      Answer: Yes. Damage comes off temporary hit points first, and only what is left comes off your hit points.

      Given 20 hit points and 5 temporary hit points
      And the damage rolled is 3
      When I work out the damage
      Then the temporary hit points left are 2
      And the hit points left are 20

    Scenario: Do temporary hit points absorb damage at 0 hit points?
      Answer: Yes. Temporary hit points still soak up damage at 0 hit points, though they do not wake you.

      Given 0 hit points and 5 temporary hit points
      And the damage rolled is 3
      When I work out the damage
      Then the temporary hit points left are 2
      And the damage that gets through is 0

    Scenario: Do temporary hit points last through a short rest?
      Answer: Yes. A short rest does not end temporary hit points. They last until they are used up or you finish a long
        rest, unless their source gives a duration.

      Given a short rest and 5 temporary hit points
      When I rest
      Then the verdict includes "keeps its temporary hit points"

    Scenario: Do temporary hit points last through a long rest?
      Answer: No. Temporary hit points end when you finish a long rest, unless their source gives a duration.

      Given a long rest and 5 temporary hit points
      When I rest
      Then the verdict includes "loses its temporary hit points"

    Scenario: Do temporary hit points count as healing?
      Answer: No. Gaining temporary hit points is not healing, and restores none of your real hit points.

      Given 0 hit points and 5 new temporary hit points
      When I heal
      Then "temporary.alone" says "restore no hit points"
      And it stays unconscious

  @entry:temporary-hit-points
  Rule: Temporary hit points go first
    Source: Combat > Temporary Hit Points

    @clause:damage.temporary
    Scenario: Temporary hit points take the blow first
      Given the temporary hit points are at least 1
      Then the damage that gets through is the damage minus the temporary hit points, at least 0
      And the temporary hit points left are the temporary hit points minus the damage, at least 0

    Scenario Outline: With 20 hit points
      Given 20 hit points and <temporary> temporary hit points
      And the damage rolled is <rolled>
      When I work out the damage
      Then the hit points left are <hp>
      And the temporary hit points left are <left>
      And "damage.temporary" <applies>

      Examples:
        | temporary | rolled | hp | left | applies        |
        | 5         | 7      | 18 | 0    | applies        |
        | 5         | 3      | 20 | 2    | applies        |
        | 1         | 3      | 18 | 0    | applies        |
        | 0         | 3      | 17 | 0    | does not apply |

    Scenario: Does damage carry over when my temporary hit points run out?
      Answer: Yes. Damage that is left after your temporary hit points run out comes off your hit points.

      Given 20 hit points and 4 temporary hit points
      And the damage rolled is 10
      When I work out the damage
      Then the temporary hit points left are 0
      And the hit points left are 14

    Scenario: Does resistance apply before temporary hit points?
      Answer: Yes. Resistance halves the damage first, and what is left comes off temporary hit points.

      Given 20 hit points and 8 temporary hit points
      And the damage rolled is 10
      And the target is resistant
      When I work out the damage
      Then the temporary hit points left are 3
      And the hit points left are 20

    Scenario: Do temporary hit points wake me at 0 hit points?
      Answer: No. Temporary hit points soak up damage at 0 hit points, but only real healing wakes you.

      Given 0 hit points and 5 temporary hit points
      And the hit point maximum is 20
      And the damage rolled is 2
      When I work out the damage
      Then the temporary hit points left are 3
      And it is left unconscious

  Rule: Hit Points
    Source: Combat > Damage and Healing > Hit Points
    Also called: HP, hitpoints, health, hit point maximum, max HP, current hit points, negative hit points

    Damage is taken off your hit points, and healing adds to them. They run from your hit point maximum down to 0. They
    never go below 0, and healing past the maximum is lost.

    Losing hit points hinders you in no way until you reach 0. Then you either die or fall unconscious.

    They stand for toughness of body and mind, the will to live and luck. Your Constitution modifier counts toward the
    maximum once for each level, so if the modifier changes, the maximum changes by that much per level.

  @entry:hit-points
  Rule: Hit points stop at 0

    @clause:damage.hit-points
    Scenario: Damage comes off hit points
      Given the hit points are given
      Then the hit points after the blow are the hit points minus the damage that gets through, at least 0

    Scenario Outline: Losing hit points
      Given a player character and 6 hit points
      And the damage rolled is <rolled>
      When I work out the damage
      Then the hit points left are <hp>

      Examples:
        | rolled | hp |
        | 5      | 1  |
        | 9      | 0  |

    Scenario: Can hit points go negative?
      Answer: No. Hit points stop at 0. The damage left over matters only if it is enough to kill outright.

      Given a player character and 5 hit points
      And the hit point maximum is 30
      And the damage rolled is 17
      When I work out the damage
      Then the hit points left are 0
      And it lives
