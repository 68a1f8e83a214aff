Feature: Weapons and armor
  Source: Equipment

  @entry:weapon-mastery
  Rule: A mastery works with its own weapons, for one who has unlocked it
    Source: Equipment > Weapons > Mastery Properties

    @clause:mastery.own
    Scenario Outline: A master of this weapon can use <mastery>
      Given the weapon's mastery is <mastery>
      And the attacker uses the weapon's mastery or the attacker has Weapon Mastery
      Then <mastery> is in use

      Examples:
        | mastery |
        | Cleave  |
        | Graze   |
        | Nick    |
        | Push    |
        | Sap     |
        | Slow    |
        | Topple  |
        | Vex     |

    @clause:mastery.named
    Scenario Outline: <mastery> is used
      Given the attacker uses <mastery>
      And the weapon's mastery is <mastery> or the weapon's mastery is not known
      Then <mastery> is in use

      Examples:
        | mastery |
        | Cleave  |
        | Graze   |
        | Nick    |
        | Push    |
        | Sap     |
        | Slow    |
        | Topple  |
        | Vex     |

    @clause:mastery.another @for:attack,damage-roll,turn
    Scenario: A weapon has only its own mastery
      Given the attacker uses Cleave, Graze, Nick, Push, Sap, Slow, Topple or Vex
      And "mastery.named" does not apply
      Then it is not allowed: this weapon's mastery is {the weapon's mastery}

    Scenario Outline: Each mastery, and a weapon that has it
      Given the weapon is a <weapon> and <use>
      When I attack
      Then <result>

      Examples:
        | weapon   | use                                    | result                                 |
        | greataxe | the attacker uses the weapon's mastery | Cleave is in use                       |
        | greataxe | the attacker has Weapon Mastery        | Cleave is in use                       |
        | greataxe | the attacker uses Cleave               | Cleave is in use and it is allowed     |
        | greataxe | 5 feet away                            | no mastery is in use and it is allowed |
        | mace     | the attacker uses Cleave               | it is not allowed                      |
        | glaive   | the attacker uses the weapon's mastery | Graze is in use                        |
        | glaive   | the attacker has Weapon Mastery        | Graze is in use                        |
        | glaive   | the attacker uses Graze                | Graze is in use and it is allowed      |
        | glaive   | 5 feet away                            | no mastery is in use and it is allowed |
        | mace     | the attacker uses Graze                | it is not allowed                      |
        | scimitar | the attacker uses the weapon's mastery | Nick is in use                         |
        | scimitar | the attacker has Weapon Mastery        | Nick is in use                         |
        | scimitar | the attacker uses Nick                 | Nick is in use and it is allowed       |
        | scimitar | 5 feet away                            | no mastery is in use and it is allowed |
        | mace     | the attacker uses Nick                 | it is not allowed                      |
        | pike     | the attacker uses the weapon's mastery | Push is in use                         |
        | pike     | the attacker has Weapon Mastery        | Push is in use                         |
        | pike     | the attacker uses Push                 | Push is in use and it is allowed       |
        | pike     | 5 feet away                            | no mastery is in use and it is allowed |
        | mace     | the attacker uses Push                 | it is not allowed                      |
        | mace     | the attacker uses the weapon's mastery | Sap is in use                          |
        | mace     | the attacker has Weapon Mastery        | Sap is in use                          |
        | mace     | the attacker uses Sap                  | Sap is in use and it is allowed        |
        | mace     | 5 feet away                            | no mastery is in use and it is allowed |
        | club     | the attacker uses Sap                  | it is not allowed                      |
        | whip     | the attacker uses the weapon's mastery | Slow is in use                         |
        | whip     | the attacker has Weapon Mastery        | Slow is in use                         |
        | whip     | the attacker uses Slow                 | Slow is in use and it is allowed       |
        | whip     | 5 feet away                            | no mastery is in use and it is allowed |
        | mace     | the attacker uses Slow                 | it is not allowed                      |
        | maul     | the attacker uses the weapon's mastery | Topple is in use                       |
        | maul     | the attacker has Weapon Mastery        | Topple is in use                       |
        | maul     | the attacker uses Topple               | Topple is in use and it is allowed     |
        | maul     | 5 feet away                            | no mastery is in use and it is allowed |
        | mace     | the attacker uses Topple               | it is not allowed                      |
        | rapier   | the attacker uses the weapon's mastery | Vex is in use                          |
        | rapier   | the attacker has Weapon Mastery        | Vex is in use                          |
        | rapier   | the attacker uses Vex                  | Vex is in use and it is allowed        |
        | rapier   | 5 feet away                            | no mastery is in use and it is allowed |
        | mace     | the attacker uses Vex                  | it is not allowed                      |

    Scenario Outline: With no weapon named, it is taken to be the right one
      Given a melee attack and the attacker uses <mastery>
      When I attack
      Then <mastery> is in use

      Examples:
        | mastery |
        | Cleave  |
        | Graze   |
        | Nick    |
        | Push    |
        | Sap     |
        | Slow    |
        | Topple  |
        | Vex     |

    Scenario: A longsword does not topple
      Given the weapon is a longsword and the attacker uses Topple
      When I attack
      Then the verdict includes "this weapon's mastery is Sap"

  @entry:weapon-mastery @for:attack
  Rule: What each mastery does
    Source: Equipment > Weapons > Mastery Properties

    @clause:cleave.again
    Scenario: Cleave gives a second attack on a neighbor
      Given Cleave is in use
      And a melee attack
      Then the verdict says: Cleave: once a turn, a hit allows one more attack, on a second creature that is in reach and within 5 feet of the first

    @clause:graze.miss
    Scenario: Graze deals the ability modifier on a miss
      Given Graze is in use
      Then the verdict says: Graze: a miss still deals damage equal to {the ability modifier}

    @clause:graze.weak
    Scenario: Graze needs a modifier above 0 to do anything
      Given Graze is in use
      And the ability modifier is given
      And the ability modifier is at most 0
      Then "graze.miss" is set aside
      And the verdict says: Graze deals no damage with that ability modifier

    Scenario Outline: A weak wielder's miss
      Given the attacker has Weapon Mastery and the weapon is a <weapon>
      And the Strength score is 13 and <figures>
      When I attack
      Then "<clause>" <applies>

      Examples:
        | weapon | figures                   | clause     | applies        |
        | glaive | the ability modifier is 0 | graze.miss | does not apply |
        | glaive | the ability modifier is 1 | graze.miss | applies        |
        | glaive | 5 feet away               | graze.miss | applies        |
        | maul   | the ability modifier is 0 | graze.weak | does not apply |

    Scenario: A graze with no force behind it
      Given the attacker has Weapon Mastery and the weapon is a glaive
      And the Strength score is 13 and the ability modifier is 0
      When I attack
      Then the verdict includes "Graze deals no damage"

    @clause:nick.told
    Scenario: Nick frees the Bonus Action
      Given Nick is in use
      Then the verdict says: Nick: once a turn, the extra attack of a Light weapon is part of the Attack action

    @clause:push.away
    Scenario: Push drives a Large or smaller creature back
      Given Push is in use
      Then the verdict says: Push: a hit can move the target up to 10 feet straight away, with no save

    @clause:push.too-big
    Scenario: Push does not move a Huge creature
      Given Push is in use
      And the target is Huge or Gargantuan
      Then "push.away" is set aside
      And the verdict says: Push cannot move a creature that is larger than Large

    @clause:sap.hit
    Scenario: Sap spoils the target's next attack
      Given Sap is in use
      Then the verdict says: Sap: a hit gives the target Disadvantage on its next attack roll before your next turn starts

    @clause:slow.hit
    Scenario: Slow takes 10 feet off Speed
      Given Slow is in use
      Then the verdict says: Slow: a hit that deals damage can take 10 feet off the target's Speed until your next turn starts

    @clause:topple.save
    Scenario: Topple forces a Constitution save against falling Prone
      Given Topple is in use
      Then the verdict says: Topple: a hit can force a Constitution save against falling Prone, at DC {8 plus the ability modifier plus the proficiency bonus}

    @clause:vex.hit
    Scenario: Vex gives Advantage on the next attack
      Given Vex is in use
      Then the verdict says: Vex: if a hit deals damage, you have Advantage on your next attack at it, until your next turn ends

    Scenario Outline: A master's blow
      Given the attacker has Weapon Mastery and the weapon is a <weapon>
      And the ability modifier is 3 and the proficiency bonus is 2
      When I attack
      Then the verdict includes "<words>"
      And "<other>" does not apply

      Examples:
        | weapon   | words                           | other        |
        | greataxe | one more attack                 | graze.miss   |
        | glaive   | damage equal to +3              | nick.told    |
        | scimitar | part of the Attack action       | push.away    |
        | pike     | up to 10 feet                   | sap.hit      |
        | mace     | Disadvantage on its next attack | slow.hit     |
        | whip     | 10 feet off                     | topple.save  |
        | maul     | at DC 13                        | vex.hit      |
        | rapier   | Advantage on your next attack   | cleave.again |

    Scenario: A hurled greataxe does not cleave
      Given the attacker has Weapon Mastery and the weapon is a greataxe
      And a ranged attack 10 feet away
      When I attack
      Then "cleave.again" does not apply

    Scenario Outline: Pushing something big
      Given the attacker has Weapon Mastery and the weapon is a <weapon>
      And the target is <size>
      When I attack
      Then "<clause>" <applies>

      Examples:
        | weapon | size       | clause       | applies        |
        | pike   | Large      | push.away    | applies        |
        | pike   | Huge       | push.away    | does not apply |
        | pike   | Gargantuan | push.away    | does not apply |
        | maul   | Huge       | push.too-big | does not apply |

    Scenario: A pike does not shift a giant
      Given the attacker has Weapon Mastery and the weapon is a pike
      And the target is Huge
      When I attack
      Then the verdict includes "Push cannot move"

  @entry:weapon-mastery
  Rule: Three masteries change another roll, a turn or a move
    Source: Equipment > Weapons > Mastery Properties

    @clause:cleave.damage @for:damage,damage-roll
    Scenario: Cleave's second attack adds no ability modifier unless it is negative
      Given the attack is Cleave's second attack
      Then "weapon-modifiers" counts for at most 0

    @clause:cleave.no-modifier @for:damage,damage-roll
    Scenario: Only a negative modifier goes on Cleave's second attack
      Given the attack is Cleave's second attack
      And "weapon-modifiers" does not apply
      Then "damage-roll.modifier" and "weapon.no-modifier" are set aside
      And the verdict says: add no ability modifier, unless it is negative

    @clause:nick.free @for:turn
    Scenario: With Nick, the extra attack takes no Bonus Action
      Given Nick is in use
      Then "turn.bonus.off-hand-attack" is set aside

    @clause:nick.once @for:turn
    Scenario: Nick's extra attack is made once a turn
      Given Nick is in use
      And off-hand attacks are more than 1
      Then it is not allowed: the extra attack of a Light weapon can be made only once a turn

    @clause:slow.speed
    Scenario: Slow takes 10 feet off Speed, however many times it hits
      Given the character is slowed by a weapon
      Then the speed -10
      And the speed is at least 0

    Scenario Outline: The second foe of a greataxe
      Given the weapon is a greataxe and the attack is Cleave's second attack
      And <figures>
      When I roll damage
      Then the damage to roll is <dice>
      And "cleave.no-modifier" <applies>

      Examples:
        | figures                    | dice     | applies        |
        | the ability modifier is 3  | 1d12     | does not apply |
        | the ability modifier is -1 | 1d12 - 1 | does not apply |
        | a melee attack             | 1d12     | applies        |

    Scenario: Cleaving with no modifier given
      Given the weapon is a greataxe and the attack is Cleave's second attack
      When I roll damage
      Then the verdict includes "no ability modifier, unless it is negative"
      And "damage-roll.modifier" is set aside

    Scenario Outline: Two blades and a Bonus Action
      Given the attacker has Weapon Mastery and the weapon is a <weapon>
      And <turn>
      When I take a turn
      Then <result>

      Examples:
        | weapon     | turn                                                               | result                     |
        | scimitar   | the turn includes an attack, an off-hand attack and a bonus action | it is allowed              |
        | shortsword | the turn includes an attack, an off-hand attack and a bonus action | it is not allowed          |
        | scimitar   | attacks are 1 and off-hand attacks are 2                           | it is not allowed          |
        | shortsword | attacks are 1 and off-hand attacks are 2                           | "nick.once" does not apply |

    Scenario Outline: Hit by a whip
      Given the character is slowed by a weapon and the usual speed is <usual>
      When I work out the speed
      Then the speed is <speed>

      Examples:
        | usual | speed |
        | 30    | 20    |
        | 5     | 0     |
