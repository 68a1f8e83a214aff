Feature: Class features and attack rolls
  Source: Classes

  @entry:reckless-attack
  Rule: Attacking recklessly
    Source: Classes > Barbarian

    @clause:reckless-attack.own @for:attack @group:weapon-features
    Scenario: Reckless Attack gives Advantage on an attack with Strength
      Given the attacker has Reckless Attack
      And the attack is made with Strength
      Then Advantage
      And note: Attacks on it have Advantage until its next turn.

    @clause:reckless-attack.exposed @replaces @for:attack
    Scenario: Reckless Attack gives Advantage to whoever attacks the barbarian
      Given the target has Reckless Attack
      Then Advantage

    Scenario Outline: Who is reckless, and with what
      Given <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                                    | result                 |
        | the attacker has Reckless Attack                                                             | the roll has Advantage |
        | the attacker has Reckless Attack and the weapon is a greataxe                                | the roll has Advantage |
        | the attacker has Reckless Attack and an unarmed strike                                       | the roll has Advantage |
        | the attacker has Reckless Attack and the weapon is a handaxe and the target is 15 feet away  | the roll has Advantage |
        | the attacker has Reckless Attack and the attack is an opportunity attack                     | the roll has Advantage |
        | the attacker has Reckless Attack and the weapon is a shortbow and the target is 30 feet away | the roll is normal     |
        | the attacker has Reckless Attack and the weapon is a rapier and the Dexterity modifier is +3 | the roll is normal     |
        | the attacker has Reckless Attack and a melee attack and a spell attack                       | the roll is normal     |
        | the target has Reckless Attack and a ranged attack 30 feet away                              | the roll has Advantage |
        | a melee attack                                                                               | the roll is normal     |

  @entry:brutal-strike
  Rule: Brutal Strike gives up Advantage
    Source: Classes > Barbarian

    @clause:brutal-strike.roll @for:attack
    Scenario: Brutal Strike gives up all Advantage on the roll
      Given the attacker has Brutal Strike
      Then "reckless-attack.own" and "advantage.roll" are set aside
      And the verdict says: Brutal Strike gives up any Advantage, and a hit deals extra damage and one of its effects

    @clause:brutal-strike.barred @for:attack
    Scenario: Brutal Strike needs a Strength attack on its own turn, with no Disadvantage
      Given the attacker has Brutal Strike
      And Disadvantage or the attack is made with Dexterity or the attack is an opportunity attack
      Then it is not allowed: Brutal Strike needs a Strength attack on its own turn, with no Disadvantage

    Scenario Outline: A brutal swing
      Given a melee attack and the attacker has Reckless Attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                              | result                                        |
        | the attacker has Brutal Strike                                         | the roll is normal                            |
        | the attacker has Brutal Strike                                         | the verdict includes "gives up any Advantage" |
        | the attacker has Brutal Strike and a prone target                      | the roll is normal                            |
        | the attacker has Brutal Strike                                         | it is allowed                                 |
        | the attacker has Brutal Strike and a poisoned attacker                 | it is not allowed                             |
        | the attacker has Brutal Strike and the attack is made with Dexterity   | it is not allowed                             |
        | the attacker has Brutal Strike and the attack is an opportunity attack | it is not allowed                             |
        | the attack is an opportunity attack                                    | it is allowed                                 |
        | a prone target                                                         | the roll has Advantage                        |

  @entry:steady-aim
  Rule: Steady Aim trades movement for Advantage
    Source: Classes > Rogue

    @clause:steady-aim.advantage @for:attack
    Scenario: Steady Aim gives Advantage on the next attack of this turn
      Given the attacker has Steady Aim
      And the attack is not an opportunity attack
      Then Advantage
      And note: It takes the bonus action, and leaves a speed of 0 for the rest of the turn.

    @clause:steady-aim.moved @for:attack,turn
    Scenario: Steady Aim allows no movement in that turn
      Given the attacker has Steady Aim
      And the distance already moved is at least 1 or the turn includes a move
      Then it is not allowed: Steady Aim allows no movement in the same turn, before or after

    @clause:steady-aim.speed @for:speed,move,jump,retreat @group:speed.stopped
    Scenario: Steady Aim drops speed to 0 for the rest of the turn
      Given the attacker has Steady Aim
      Then the speed is 0
      And the character cannot move
      And "exhaustion.speed" is set aside

    @clause:steady-aim.used @for:turn
    Scenario: Steady Aim is used in this turn
      Given the attacker has Steady Aim
      And the turn includes no other bonus action
      Then the uses of Steady Aim are 1

    @clause:steady-aim.cost @for:turn @group:turn.costs
    Scenario: Steady Aim takes the bonus action
      Given "steady-aim.used" applies
      Then each use of Steady Aim costs a bonus action

    Scenario Outline: Taking aim
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                           | result                 |
        | the attacker has Steady Aim                                         | the roll has Advantage |
        | the attacker does not have Steady Aim                               | the roll is normal     |
        | the attacker has Steady Aim and the attack is an opportunity attack | the roll is normal     |
        | the attacker has Steady Aim                                         | it is allowed          |
        | the attacker has Steady Aim and 1 feet already moved                | it is not allowed      |
        | 5 feet already moved                                                | it is allowed          |

    Scenario Outline: Rooted to the spot
      Given the usual speed is 30 feet
      And <situation>
      When I work out the speed
      Then <result>

      Examples:
        | situation                                          | result          |
        | the attacker has Steady Aim                        | the speed is 0  |
        | the attacker does not have Steady Aim              | the speed is 30 |
        | the attacker has Steady Aim and exhaustion level 1 | the speed is 0  |

    Scenario: No step after taking aim
      Given the attacker has Steady Aim
      When I move
      Then it is not allowed

    Scenario Outline: A turn spent aiming
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                            | result                           |
        | the attacker has Steady Aim                                          | it is allowed                    |
        | the attacker has Steady Aim and the turn includes a move             | it is not allowed                |
        | the attacker has Steady Aim and the turn includes an off-hand attack | it is not allowed                |
        | the attacker has Steady Aim and the turn includes other bonus action | it is allowed                    |
        | the turn includes an off-hand attack                                 | it is allowed                    |
        | the attacker does not have Steady Aim                                | "steady-aim.cost" does not apply |

  @entry:innate-sorcery
  Rule: Innate Sorcery strengthens sorcerer spells
    Source: Classes > Sorcerer

    @clause:innate-sorcery.attack @for:attack
    Scenario: Innate Sorcery gives Advantage on a spell attack
      Given the attacker has Innate Sorcery
      And a spell attack
      Then Advantage
      And note: It must be a sorcerer spell.

    @clause:innate-sorcery.dc @for:cast
    Scenario: Innate Sorcery adds 1 to the spell save DC
      Given the attacker has Innate Sorcery
      Then the spell save DC +1
      And the verdict says: Innate Sorcery gives a sorcerer spell +1 to its save DC, and Advantage on its attack rolls

    @clause:innate-sorcery.save @for:save
    Scenario: Innate Sorcery raises the DC, and leaves the roll alone
      Given the attacker has Innate Sorcery
      Then the verdict says: Innate Sorcery adds 1 to the DC of a sorcerer spell, which any DC given is taken to include

    Scenario Outline: A sorcerer attacks
      Given the target is 30 feet away
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                 | result                 |
        | the attacker has Innate Sorcery and a spell attack        | the roll has Advantage |
        | the attacker has Innate Sorcery and the weapon is a sling | the roll is normal     |
        | a spell attack                                            | the roll is normal     |

    Scenario Outline: A sorcerer's DC
      Given the ability modifier is 3 and the proficiency bonus is 2
      And <situation>
      When I cast a spell
      Then <result>

      Examples:
        | situation                                 | result                                     |
        | the attacker has Innate Sorcery           | the spell save DC is 14                    |
        | the attacker has Innate Sorcery           | the verdict includes "a sorcerer spell +1" |
        | the attacker does not have Innate Sorcery | the spell save DC is 13                    |

    Scenario Outline: Resisting a sorcerer
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                 | result                                  |
        | the attacker has Innate Sorcery           | the verdict includes "adds 1 to the DC" |
        | the attacker does not have Innate Sorcery | "innate-sorcery.save" does not apply    |

  @entry:studied-attacks,precise-hunter
  Rule: Advantage against one particular foe

    @clause:studied-attacks.advantage @for:attack
    Scenario: Studied Attacks gives Advantage after a miss on the same creature
      Given the attacker has Studied Attacks
      And the attacker's last attack on this target missed
      Then Advantage
      And note: The chance is lost when the fighter's next turn ends.

    @clause:precise-hunter.advantage @for:attack
    Scenario: Precise Hunter gives Advantage against the target of the ranger's Hunter's Mark
      Given the attacker has Precise Hunter
      And the target is under Hunter's Mark
      Then Advantage

    Scenario Outline: A known foe
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                             | result                 |
        | the attacker has Studied Attacks and the attacker's last attack on this target missed | the roll has Advantage |
        | the attacker has Studied Attacks                                                      | the roll is normal     |
        | the attacker's last attack on this target missed                                      | the roll is normal     |
        | the attacker has Precise Hunter and the target is under Hunter's Mark                 | the roll has Advantage |
        | the attacker has Precise Hunter                                                       | the roll is normal     |
        | the target is under Hunter's Mark                                                     | the roll is normal     |

  @entry:tactical-master
  Rule: Tactical Master swaps a weapon's mastery
    Source: Classes > Fighter

    @clause:tactical-master.swap @for:attack
    Scenario Outline: Tactical Master lets a mastered weapon use <mastery>
      Given the attacker has Tactical Master
      And the attacker uses <mastery>
      Then <mastery> is in use
      And "mastery.another" and "mastery.own" are set aside

      Examples:
        | mastery |
        | Push    |
        | Sap     |
        | Slow    |

    Scenario Outline: A greatsword does something new
      Given the weapon is a greatsword
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                   | result                             |
        | the attacker has Tactical Master and the attacker uses Push | the verdict includes "Push: a hit" |
        | the attacker has Tactical Master and the attacker uses Sap  | the verdict includes "Sap: a hit"  |
        | the attacker has Tactical Master and the attacker uses Slow | the verdict includes "Slow: a hit" |
        | the attacker has Tactical Master and the attacker uses Vex  | it is not allowed                  |
        | the attacker uses Push                                      | it is not allowed                  |
        | the attacker uses Sap                                       | it is not allowed                  |
        | the attacker uses Slow                                      | it is not allowed                  |

  @entry:sacred-weapon
  Rule: Sacred Weapon adds Charisma to hit
    Source: Classes > Paladin

    @clause:sacred-weapon.hit @replaces @for:attack @group:weapon-features
    Scenario: Sacred Weapon adds the paladin's Charisma modifier to hit, at least +1
      Given the attacker has Sacred Weapon
      And not an unarmed strike
      And the weapon is not listed as ranged
      Then the attack modifier goes up by the higher of 1 and the paladin's Charisma modifier
      And the verdict says: Sacred Weapon adds the paladin's Charisma modifier to hit, at least +1

    Scenario Outline: A blessed blade
      Given <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                                         | result                                     |
        | the attacker has Sacred Weapon and the weapon is a mace and the paladin's Charisma modifier is 3  | the attack modifier is 3                   |
        | the attacker has Sacred Weapon and the weapon is a mace and the paladin's Charisma modifier is 0  | the attack modifier is 1                   |
        | the attacker has Sacred Weapon and the weapon is a mace and the paladin's Charisma modifier is 0  | the verdict includes "to hit, at least +1" |
        | the attacker has Sacred Weapon and the weapon is a sling and the paladin's Charisma modifier is 3 | the attack modifier is 0                   |
        | the attacker has Sacred Weapon and an unarmed strike                                              | the attack modifier is 0                   |
        | the weapon is a mace                                                                              | the attack modifier is 0                   |

  @entry:multiattack-defense
  Rule: Multiattack Defense guards against a second blow
    Source: Classes > Ranger

    @clause:multiattack-defense.guard @replaces @for:attack
    Scenario: Multiattack Defense gives Disadvantage to a creature that has already hit this turn
      Given the target has Multiattack Defense
      Then Disadvantage
      And the verdict says: Multiattack Defense counts only once that attacker has hit it in this turn

    Scenario Outline: The second claw
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                    | result                                                 |
        | the target has Multiattack Defense           | the roll has Disadvantage                              |
        | the target has Multiattack Defense           | the verdict includes "only once that attacker has hit" |
        | the target does not have Multiattack Defense | the roll is normal                                     |

  @entry:patient-defense
  Rule: Patient Defense is the Dodge action
    Source: Classes > Monk

    @clause:patient-defense.dodge @replaces @for:attack,save
    Scenario: Patient Defense lets a monk Dodge
      Given the target has Patient Defense
      Then the target is dodging
      And note: That takes the bonus action and 1 Focus Point.

    Scenario Outline: A swing at a patient monk
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                | result                    |
        | the target has Patient Defense           | the roll has Disadvantage |
        | the target does not have Patient Defense | the roll is normal        |

  @entry:feral-senses
  Rule: Feral Senses finds what the eyes cannot
    Source: Classes > Ranger

    @clause:feral-senses.blindsight
    Scenario Outline: Feral Senses gives the <who> blindsight to 30 feet
      Given the <who> has Feral Senses
      And the target is within 30 feet
      Then the <who> has blindsight

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A shot at someone invisible
      Given a ranged attack and the target is invisible
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                    | result                    |
        | the attacker has Feral Senses and the target is 30 feet away | the roll is normal        |
        | the attacker has Feral Senses and the target is 31 feet away | the roll has Disadvantage |
        | the target is 30 feet away                                   | the roll has Disadvantage |

    Scenario Outline: A shot from someone invisible
      Given a ranged attack and the attacker is invisible
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                  | result                 |
        | the target has Feral Senses and the target is 30 feet away | the roll is normal     |
        | the target has Feral Senses and the target is 31 feet away | the roll has Advantage |
        | the target is 30 feet away                                 | the roll has Advantage |

  @entry:natures-veil
  Rule: Nature's Veil makes its user invisible
    Source: Classes > Ranger

    @clause:natures-veil.invisible
    Scenario Outline: Nature's Veil makes the <who> invisible
      Given the <who> has Nature's Veil
      Then the <who> is invisible

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Out of sight
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                      | result                                  |
        | the attacker has Nature's Veil | the roll has Advantage                  |
        | the target has Nature's Veil   | the roll has Disadvantage               |
        | bright light                   | "natures-veil.invisible" does not apply |

  @entry:natures-sanctuary,smite-of-protection
  Rule: Features that give half cover

    @clause:smite-of-protection.idle @for:attack,save
    Scenario: Smite of Protection needs a casting of Divine Smite
      Given the target has Smite of Protection
      And the paladin has cast Divine Smite since its last turn began
      Then note: Those in the paladin's aura have half cover until its next turn starts.

    @clause:feature-cover.ac @for:attack @group:cover-ac
    Scenario: Nature's Sanctuary or Smite of Protection gives half cover, for +2 to AC
      Given the target has Nature's Sanctuary or "smite-of-protection.idle" applies
      Then AC +2

    @clause:feature-cover.save @for:save @group:cover-save
    Scenario: Nature's Sanctuary or Smite of Protection gives half cover, for +2 to a Dexterity save
      Given the target has Nature's Sanctuary or "smite-of-protection.idle" applies
      And a Dexterity save
      Then the modifier +2

    Scenario Outline: Sheltered from a blow
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                                          | result               |
        | the target has Nature's Sanctuary                                                                  | the AC modifier is 2 |
        | the target has Nature's Sanctuary and behind half cover                                            | the AC modifier is 2 |
        | the target has Smite of Protection and the paladin has cast Divine Smite since its last turn began | the AC modifier is 2 |
        | the target has Smite of Protection                                                                 | the AC modifier is 0 |
        | the paladin has cast Divine Smite since its last turn began                                        | the AC modifier is 0 |

    Scenario Outline: Sheltered from a blast
      Given <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                                                               | result            |
        | a Dexterity save and the target has Nature's Sanctuary                                                                  | the modifier is 2 |
        | a Dexterity save and the target has Smite of Protection and the paladin has cast Divine Smite since its last turn began | the modifier is 2 |
        | a Wisdom save and the target has Nature's Sanctuary                                                                     | the modifier is 0 |
        | a Dexterity save                                                                                                        | the modifier is 0 |

  @entry:stunning-strike,stroke-of-luck
  Rule: Features that come into play once the die is rolled

    @clause:after-attack.told @replaces @for:attack
    Scenario Outline: <feature> can be used once the attack is rolled
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature         | does                                                                                                                        |
        | Stunning Strike | spends 1 Focus Point, once per turn, on an unarmed or monk weapon hit, and forces a Constitution save against being stunned |
        | Stroke of Luck  | can turn the roll of a miss into a 20, once per short or long rest                                                          |

    Scenario Outline: After the roll
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                        | result                                   |
        | the attacker has Stunning Strike | the verdict includes "Constitution save" |
        | the attacker has Stroke of Luck  | the verdict includes "into a 20"         |
        | bright light                     | "after-attack.told" does not apply       |
