Feature: Class features and attack rolls
  Source: Classes

  A feature that is used by choice is taken to be in use when the question names it.

  @entry:reckless-attack,rage,divine-smite,brutal-critical
  Rule: Some features work only in melee

    @clause:feature.ranged @for:attack,damage,damage-roll
    Scenario: That feature works only in melee
      Given a ranged attack
      And the kind of attack is given or the distance is given or the weapon is listed or a thrown melee weapon
      Then "melee-features" is set aside

    Scenario Outline: Where a smite can be used
      Given the attacker has Divine Smite
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                  | result                             |
        | a melee attack             | the verdict includes "2d8 radiant" |
        | bright light               | the verdict includes "2d8 radiant" |
        | a ranged attack            | "divine-smite.dice" does not apply |
        | the target is 30 feet away | "divine-smite.dice" does not apply |
        | the weapon is a longbow    | "divine-smite.dice" does not apply |
        | a thrown melee weapon      | "divine-smite.dice" does not apply |

  @entry:reckless-attack,sneak-attack,improved-critical
  Rule: Some features need a weapon or a fist

    @clause:feature.spell @for:attack,damage,damage-roll
    Scenario: That feature does nothing for a spell
      Given a spell attack or the spell calls for a save or the spell fills an area of effect
      And the weapon is unlisted
      Then "weapon-features" is set aside

    Scenario Outline: A radiant blow
      Given the attacker's class is Paladin and the attacker's level is 11
      And <situation>
      When I roll damage
      Then <result>

      Examples:
        | situation                                           | result                                 |
        | a melee attack                                      | the verdict includes "1d8 radiant"     |
        | a spell attack                                      | "radiant-strike.damage" does not apply |
        | the spell calls for a save                          | "radiant-strike.damage" does not apply |
        | the spell fills an area of effect                   | "radiant-strike.damage" does not apply |
        | the weapon is a mace and the spell calls for a save | the verdict includes "1d8 radiant"     |

  @entry:reckless-attack
  Rule: Attacking recklessly
    Source: Classes > Barbarian

    @clause:reckless-attack.melee @for:attack @group:melee-features @group:weapon-features
    Scenario: Reckless Attack gives Advantage on a melee attack with Strength, on its own turn
      Given the attacker has Reckless Attack
      And the attack is made with Strength
      And the attack is not an opportunity attack
      Then Advantage
      And note: Attacks on it have Advantage until its next turn.

    @clause:reckless-attack.exposed @for:attack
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
        | the attacker has Reckless Attack and the weapon is a handaxe and the target is 15 feet away  | the roll is normal     |
        | the attacker has Reckless Attack and the attack is an opportunity attack                     | the roll is normal     |
        | the attacker has Reckless Attack and the weapon is a shortbow and the target is 30 feet away | the roll is normal     |
        | the attacker has Reckless Attack and the weapon is a rapier and the Dexterity modifier is +3 | the roll is normal     |
        | the attacker has Reckless Attack and a melee attack and a spell attack                       | the roll is normal     |
        | the target has Reckless Attack and a ranged attack 30 feet away                              | the roll has Advantage |
        | a melee attack                                                                               | the roll is normal     |

  @entry:improved-critical,superior-critical
  Rule: A Champion scores critical hits more often
    Source: Classes > Fighter

    The text does not say outright that such a roll hits any AC. We read a critical hit as a hit.

    @clause:critical-range.roll @for:attack @group:hits @group:weapon-features @reading
    Scenario Outline: <feature> makes a natural <lowest> or higher hit
      Given the attacker has <feature>
      And it is allowed
      And the natural roll is given
      And the natural roll is at least <lowest>
      Then the attack hits

      Examples:
        | feature           | lowest |
        | Improved Critical | 19     |
        | Superior Critical | 18     |

    @clause:critical-range.critical @for:attack
    Scenario: Improved Critical or Superior Critical makes that hit critical
      Given "critical-range.roll" applies
      Then a hit is a critical hit

    @clause:critical-range.any-ac
    Scenario: A critical hit beats any AC
      Given "critical-range.roll" applies
      Then "roll.miss" is set aside

    @clause:critical-range.improved @for:attack @group:weapon-features
    Scenario: Improved Critical widens the range of a critical hit
      Given the attacker has Improved Critical
      And the attacker does not have Superior Critical
      And the natural roll is not given
      Then the verdict says: Improved Critical makes a natural 19 or 20 a critical hit

    @clause:critical-range.superior @for:attack @group:weapon-features
    Scenario: Superior Critical widens the range of a critical hit
      Given the attacker has Superior Critical
      And the natural roll is not given
      Then the verdict says: Superior Critical makes a natural 18, 19 or 20 a critical hit

    Scenario Outline: A Champion swings
      Given a melee attack and the attacker's subclass is Champion
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                           | result                                   |
        | the attacker's level is 3 and a natural 19                                          | a hit is a critical hit                  |
        | the attacker's level is 3 and a natural 18                                          | a hit is not a critical hit              |
        | the attacker's level is 2 and a natural 19                                          | a hit is not a critical hit              |
        | the attacker's level is 15 and a natural 18                                         | a hit is a critical hit                  |
        | the attacker's level is 15 and a natural 17                                         | a hit is not a critical hit              |
        | the attacker's level is 15                                                          | a hit is not a critical hit              |
        | the attacker's level is 15 and a natural 19 and a spell attack                      | a hit is not a critical hit              |
        | the attacker's level is 15 and a natural 19 and behind total cover                  | "critical-range.roll" does not apply     |
        | the attacker's level is 3 and a natural 19 and the roll is 22 and the base AC is 25 | the attack hits                          |
        | the attacker's level is 3 and a natural 18 and the roll is 22 and the base AC is 25 | the attack misses                        |
        | the attacker's level is 3                                                           | the verdict includes "19 or 20"          |
        | the attacker's level is 15                                                          | the verdict includes "18, 19 or 20"      |
        | the attacker's level is 15                                                          | "critical-range.improved" does not apply |
        | the attacker's level is 2                                                           | "critical-range.improved" does not apply |
        | the attacker's level is 3                                                           | "critical-range.superior" does not apply |
        | the attacker's level is 3 and a natural 5                                           | "critical-range.improved" does not apply |
        | the attacker's level is 15 and a natural 5                                          | "critical-range.superior" does not apply |

  @entry:elusive-feature
  Rule: Nobody has Advantage against an elusive rogue
    Source: Classes > Rogue

    The text does not say whether the lost Advantage still cancels a Disadvantage. We let the two cancel first.

    @clause:elusive.no-advantage @for:attack @reading
    Scenario: Elusive allows no Advantage on attacks against the rogue
      Given the target has Elusive
      And the target is not incapacitated
      Then "advantage.roll" and "sneak.advantage" are set aside

    @clause:elusive.sneak @group:sneak-openings
    Scenario: An ally beside an elusive target still allows a Sneak Attack
      Given "elusive.no-advantage" applies
      And Advantage
      And the attacker has Sneak Attack
      And it is allowed
      And the weapon is a finesse or ranged weapon
      And an ally is next to the target
      Then a hit can be a Sneak Attack

    Scenario Outline: A swing at someone on the floor
      Given a melee attack and a prone target
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                       | result                         |
        | the target has Elusive                                          | the roll is normal             |
        | the target has Elusive and the target is stunned                | the roll has Advantage         |
        | the target does not have Elusive                                | the roll has Advantage         |
        | the attacker has Sneak Attack and an ally is next to the target | "elusive.sneak" does not apply |
        | the target has Elusive and an ally is next to the target        | a hit cannot be a Sneak Attack |

    Scenario Outline: One rogue stabs another
      Given a melee attack and the target has Elusive and the attacker has Sneak Attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                 | result                         |
        | a prone target and an ally is next to the target                          | a hit can be a Sneak Attack    |
        | a prone target and an ally is not next to the target                      | a hit cannot be a Sneak Attack |
        | a prone attacker and an ally is next to the target                        | a hit cannot be a Sneak Attack |
        | a prone target and an ally is next to the target and the weapon is a mace | a hit cannot be a Sneak Attack |
        | a prone target and an ally is next to the target and behind total cover   | a hit cannot be a Sneak Attack |

  @entry:sacred-weapon
  Rule: Sacred Weapon adds Charisma to hit
    Source: Classes > Paladin

    @clause:sacred-weapon.hit @for:attack @group:weapon-features
    Scenario: Sacred Weapon adds the paladin's Charisma modifier to hit, at least +1
      Given the attacker has Sacred Weapon
      And not an unarmed strike
      Then the attack modifier goes up by the higher of 1 and the paladin's Charisma modifier
      And the verdict says: Sacred Weapon adds the paladin's Charisma modifier to hit, at least +1

    Scenario Outline: A blessed blade
      Given <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                                         | result                             |
        | the attacker has Sacred Weapon and the weapon is a mace and the paladin's Charisma modifier is 3  | the attack modifier is 3           |
        | the attacker has Sacred Weapon and the weapon is a mace and the paladin's Charisma modifier is 0  | the attack modifier is 1           |
        | the attacker has Sacred Weapon and the weapon is a mace and the paladin's Charisma modifier is 0  | the verdict includes "at least +1" |
        | the attacker has Sacred Weapon and the weapon is a sling and the paladin's Charisma modifier is 3 | the attack modifier is 3           |
        | the attacker has Sacred Weapon and an unarmed strike                                              | the attack modifier is 0           |
        | the weapon is a mace                                                                              | the attack modifier is 0           |

  @entry:escape-the-horde
  Rule: Escape the Horde spoils opportunity attacks
    Source: Classes > Ranger

    @clause:escape-the-horde.attack @for:attack
    Scenario: Escape the Horde gives an opportunity attack Disadvantage
      Given the target has Escape the Horde
      And the attack is an opportunity attack
      Then Disadvantage

    @clause:escape-the-horde.retreat @for:retreat
    Scenario: Escape the Horde does not stop an opportunity attack, but hampers it
      Given the attacker has Escape the Horde
      And it provokes an opportunity attack
      Then the verdict says: Escape the Horde gives that attack Disadvantage

    Scenario Outline: A swing at a hunter
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                               | result                    |
        | the target has Escape the Horde and the attack is an opportunity attack | the roll has Disadvantage |
        | the target has Escape the Horde                                         | the roll is normal        |
        | the attack is an opportunity attack                                     | the roll is normal        |

    Scenario Outline: A hunter walks away
      Given <situation>
      When I retreat
      Then <result>

      Examples:
        | situation                                                     | result                                    |
        | the attacker has Escape the Horde                             | the verdict includes "Disadvantage"       |
        | the attacker has Escape the Horde and the character teleports | "escape-the-horde.retreat" does not apply |
        | the attacker does not have Escape the Horde                   | "escape-the-horde.retreat" does not apply |

  @entry:multiattack-defense
  Rule: Multiattack Defense guards against a second blow
    Source: Classes > Ranger

    @clause:multiattack-defense.guard @for:attack
    Scenario: Multiattack Defense gives +4 AC against a creature that has already hit this turn
      Given the target has Multiattack Defense
      Then AC +4
      And the verdict says: Multiattack Defense counts only once that attacker has hit it in this turn

    Scenario Outline: The second claw
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                    | result                                                 |
        | the target has Multiattack Defense           | the AC modifier is 4                                   |
        | the target has Multiattack Defense           | the verdict includes "only once that attacker has hit" |
        | the target does not have Multiattack Defense | the AC modifier is 0                                   |

  @entry:patient-defense
  Rule: Patient Defense is the Dodge action
    Source: Classes > Monk

    @clause:patient-defense.dodge @for:attack,save
    Scenario: Patient Defense lets a monk Dodge
      Given the target has Patient Defense
      Then the target is dodging
      And note: That takes the bonus action and 1 ki point.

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

    The text lifts the Disadvantage for not seeing a target. We read that as covering blindness and an invisible target
    too.

    @clause:feral-senses.attack @for:attack @reading
    Scenario: Feral Senses removes the Disadvantage for not seeing the target
      Given the attacker has Feral Senses
      Then "unseen.target", "blinded.attack.attacker" and "invisible.attack.target" are set aside

    Scenario Outline: A shot at someone invisible
      Given a ranged attack and the target is invisible
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                    | result                    |
        | the attacker has Feral Senses and the target is 30 feet away | the roll is normal        |
        | the attacker has Feral Senses and the target is 31 feet away | the roll is normal        |
        | the target is 30 feet away                                   | the roll has Disadvantage |

  @entry:empty-body
  Rule: Empty Body makes its user invisible
    Source: Classes > Monk

    @clause:empty-body.invisible
    Scenario Outline: Empty Body makes the <who> invisible
      Given the <who> has Empty Body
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
        | situation                   | result                                |
        | the attacker has Empty Body | the roll has Advantage                |
        | the target has Empty Body   | the roll has Disadvantage             |
        | bright light                | "empty-body.invisible" does not apply |

  @entry:natures-sanctuary,tranquility,purity-of-spirit
  Rule: Features that ward off attackers

    @clause:natures-sanctuary.save @for:attack
    Scenario: Nature's Sanctuary makes a beast or a plant save before it attacks
      Given the target has Nature's Sanctuary
      And the attacker's type is beast or the attacker's type is plant
      Then the verdict says: Nature's Sanctuary calls for a Wisdom save first. On a failure the attacker picks another target or misses
      And note: A success makes it immune for 24 hours.

    @clause:tranquility.save @for:attack
    Scenario: Tranquility works as the Sanctuary spell
      Given the target has Tranquility
      Then the verdict says: while Tranquility lasts, the attacker must pass a Wisdom save, or pick another target or lose the attack
      And note: The DC is 8 + the monk's Wisdom modifier + its proficiency bonus. It ends as the spell does.

    @clause:purity-of-spirit.ward @for:attack,save
    Scenario: Purity of Spirit works as Protection from Evil and Good
      Given the target has Purity of Spirit
      Then the target is under Protection from Evil and Good
      And note: It never runs out.

    Scenario Outline: Thinking twice
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                          | result                                  |
        | the target has Nature's Sanctuary and the attacker's type is beast | the verdict includes "Wisdom save"      |
        | the target has Nature's Sanctuary and the attacker's type is plant | the verdict includes "Wisdom save"      |
        | the target has Nature's Sanctuary and the attacker's type is giant | "natures-sanctuary.save" does not apply |
        | the attacker's type is beast                                       | "natures-sanctuary.save" does not apply |
        | the target has Tranquility                                         | the verdict includes "Wisdom save"      |
        | the target does not have Tranquility                               | "tranquility.save" does not apply       |
        | the target has Purity of Spirit                                    | "purity-of-spirit.ward" applies         |
        | the target does not have Purity of Spirit                          | "purity-of-spirit.ward" does not apply  |

  @entry:foe-slayer
  Rule: Foe Slayer adds Wisdom against a favored enemy
    Source: Classes > Ranger

    @clause:foe-slayer.hit @for:attack
    Scenario: Foe Slayer may add the Wisdom modifier to hit
      Given the attacker has Foe Slayer
      Then the attack modifier goes up by the character's Wisdom modifier
      And the verdict says: Foe Slayer adds Wisdom to one attack roll or one damage roll against a favored enemy, once on each of its turns

    Scenario Outline: A favored enemy
      Given a melee attack and the character's Wisdom modifier is 3
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                             | result                                           |
        | the attacker has Foe Slayer           | the attack modifier is 3                         |
        | the attacker has Foe Slayer           | the verdict includes "once on each of its turns" |
        | the attacker does not have Foe Slayer | the attack modifier is 0                         |

  @entry:stunning-strike,stroke-of-luck
  Rule: Features that come into play once the die is rolled

    @clause:after-attack.told @for:attack
    Scenario Outline: <feature> can be used once the attack is rolled
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature         | does                                                                                          |
        | Stunning Strike | spends 1 ki point on a melee weapon hit, and forces a Constitution save against being stunned |
        | Stroke of Luck  | can turn a miss on a target in range into a hit, once per short or long rest                  |

    Scenario Outline: After the roll
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                        | result                                   |
        | the attacker has Stunning Strike | the verdict includes "Constitution save" |
        | the attacker has Stroke of Luck  | the verdict includes "into a hit"        |
        | bright light                     | "after-attack.told" does not apply       |
