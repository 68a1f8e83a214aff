Feature: Traits that one creature has
  Source: Monsters

  @entry:invisible-stalker
  Rule: An Invisible Stalker is always invisible

    @clause:stalker.invisible
    Scenario Outline: The <who> is invisible by nature
      Given the <who> is an Invisible Stalker
      Then the <who> is invisible

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A fight with thin air
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                            | result           |
        | the attacker is an Invisible Stalker | has Advantage    |
        | the target is an Invisible Stalker   | has Disadvantage |
        | the attacker is an Ogre              | is normal        |

  @entry:doppelganger,assassin @for:attack
  Rule: Doppelgangers and assassins prey on the surprised

    @clause:ambush.doppelganger
    Scenario: A Doppelganger has Advantage against a creature that it has surprised
      Given the attacker is a Doppelganger
      And the target is surprised
      Then Advantage

    @clause:ambush.assassin
    Scenario: An Assassin's hit on a surprised creature is critical
      Given the attacker is an Assassin
      And the target is surprised
      Then a hit is a critical hit
      And the verdict says: on its first turn, it also has Advantage if the target has not yet had a turn

    Scenario Outline: Caught unawares
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                  | result                           |
        | the attacker is a Doppelganger and the target is surprised | the roll has Advantage           |
        | the attacker is a Doppelganger                             | the roll is normal               |
        | the target is surprised                                    | the roll is normal               |
        | the attacker is an Assassin and the target is surprised    | a hit is a critical hit          |
        | the attacker is an Assassin                                | "ambush.assassin" does not apply |
        | the target is surprised                                    | "ambush.assassin" does not apply |
