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
        | situation                                                  | result                                        |
        | the attacker is a Doppelganger and the target is surprised | the roll has Advantage                        |
        | the attacker is a Doppelganger                             | the roll is normal                            |
        | the target is surprised                                    | the roll is normal                            |
        | the attacker is an Assassin and the target is surprised    | a hit is a critical hit                       |
        | the attacker is an Assassin and the target is surprised    | the verdict includes "has not yet had a turn" |
        | the attacker is an Assassin                                | "ambush.assassin" does not apply              |
        | the target is surprised                                    | "ambush.assassin" does not apply              |

  @entry:mimic @for:attack
  Rule: A Mimic bites harder at what it holds

    @clause:holder.mimic
    Scenario: A Mimic has Advantage against a creature that it grapples
      Given the attacker is a Mimic
      And the target is grappled
      And the attacker is the one who holds the target
      Then Advantage

    Scenario Outline: Stuck to the chest
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                                                               | result        |
        | the attacker is a Mimic and the target is grappled and the attacker is the one who holds the target     | has Advantage |
        | the attacker is a Mimic and the target is grappled and the attacker is not the one who holds the target | is normal     |
        | the attacker is an Ogre and the target is grappled and the attacker is the one who holds the target     | is normal     |
        | the attacker is a Mimic                                                                                 | is normal     |

  @entry:flesh-golem @for:attack,skill
  Rule: A Flesh Golem shrinks from fire

    @clause:golem.fire
    Scenario: Fire damage gives a Flesh Golem Disadvantage for a turn
      Given the attacker is a Flesh Golem
      Then the verdict says: if it has taken fire damage since its last turn ended, add Disadvantage

    Scenario Outline: A scorched golem swings
      Given a melee attack
      And the attacker is <creature>
      When I attack
      Then "golem.fire" <applies>

      Examples:
        | creature      | applies        |
        | a Flesh Golem | applies        |
        | a Stone Golem | does not apply |

  @entry:boar,giant-boar,wereboar @for:damage
  Rule: A boar is Relentless

    @clause:relentless
    Scenario: Relentless may leave a boar at 1 hit point
      Given the target is a Boar, Giant Boar or Wereboar
      And the hit points after the blow are 0
      Then the verdict says: once between rests, Relentless leaves it at 1 hit point if the damage is at most 7 for a boar, 10 for a giant boar or 14 for a wereboar

    Scenario Outline: A boar is cut down
      Given the damage rolled is 5
      And <situation>
      When I work out the damage
      Then "relentless" <applies>

      Examples:
        | situation                                   | applies        |
        | the target is a Boar and 5 hit points       | applies        |
        | the target is a Giant Boar and 5 hit points | applies        |
        | the target is a Wereboar and 5 hit points   | applies        |
        | the target is a Boar and 6 hit points       | does not apply |
        | the target is a Wolf and 5 hit points       | does not apply |

  @entry:hiding @for:hide,skill
  Rule: Some creatures are camouflaged

    @clause:camouflage
    Scenario Outline: Camouflage helps <creature> to hide
      Given the attacker is <creature>
      Then the verdict says: <where>, it has Advantage on Stealth checks to hide

      Examples:
        | creature         | where           |
        | a Deep Gnome     | in rocky ground |
        | a Grick          | in rocky ground |
        | a Grimlock       | in rocky ground |
        | a Stone Giant    | in rocky ground |
        | a Xorn           | in rocky ground |
        | an Octopus       | underwater      |
        | a Giant Octopus  | underwater      |
        | a Winter Wolf    | in snow         |

    Scenario Outline: Blending in
      Given the attacker is <creature>
      When I make an ability check
      Then <result>

      Examples:
        | creature        | result                        |
        | a Deep Gnome    | the verdict includes "rocky"  |
        | a Grick         | the verdict includes "rocky"  |
        | a Grimlock      | the verdict includes "rocky"  |
        | a Stone Giant   | the verdict includes "rocky"  |
        | a Xorn          | the verdict includes "rocky"  |
        | an Octopus      | the verdict includes "water"  |
        | a Giant Octopus | the verdict includes "water"  |
        | a Winter Wolf   | the verdict includes "snow"   |
        | an Ogre         | "camouflage" does not apply   |

  @entry:death-dog,hydra @for:save
  Rule: More heads than one are hard to overcome

    @clause:many-heads
    Scenario Outline: <creature> has Advantage on saves against losing its senses
      Given the target is <creature>
      And the save is against being blinded, charmed, deafened, frightened, stunned or unconscious
      Then Advantage

      Examples:
        | creature    |
        | a Death Dog |
        | a Hydra     |

    Scenario Outline: One head stays clear
      Given the target is <creature>
      And the save is against being <condition>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | creature    | condition   | result        |
        | a Death Dog | blinded     | has Advantage |
        | a Death Dog | charmed     | has Advantage |
        | a Death Dog | deafened    | has Advantage |
        | a Death Dog | frightened  | has Advantage |
        | a Death Dog | stunned     | has Advantage |
        | a Death Dog | unconscious | has Advantage |
        | a Hydra     | blinded     | has Advantage |
        | a Hydra     | charmed     | has Advantage |
        | a Hydra     | deafened    | has Advantage |
        | a Hydra     | frightened  | has Advantage |
        | a Hydra     | stunned     | has Advantage |
        | a Hydra     | unconscious | has Advantage |
        | a Death Dog | paralyzed   | is normal     |
        | a Hydra     | paralyzed   | is normal     |
        | an Ogre     | charmed     | is normal     |
