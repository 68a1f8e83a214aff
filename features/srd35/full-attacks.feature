Feature: Full attacks
  Source: Combat I > Actions in Combat > Full-Round Actions > Full Attack

  Rule: Full Attack
    Source: Combat I > Actions in Combat > Full-Round Actions > Full Attack
    Also called: iterative attacks, iteratives, multiple attacks, full attack action
    In brief: A full-round action, with only a 5-foot step. One more attack at base attack +6, +11 and +16, each 5 lower
    than the last.

    It takes a full-round action to attack more than once, whatever gives you the extra attacks. Cleave is the
    exception. A base attack bonus of +6 gives a second attack, +11 a third and +16 a fourth. Each is 5 lower than the
    one before.

    - Make those attacks from the highest bonus to the lowest. With two weapons or a double weapon, either may go first.
    - Pick each target as you go, after seeing what the last attack did.
    - You may take a 5-foot step before, between or after the attacks, and no other movement.
    - After the first attack, you may give up the rest and take a move action. If you have already stepped, that action
      cannot move you.
    - A second weapon adds one attack, and so does Rapid Shot. Each puts a penalty on all your attacks.

    Scenario: Do bonuses other than my base attack bonus give extra attacks?
      Answer: No. Only the base attack bonus counts toward extra attacks, at +6, +11 and +16.

      Given the base attack bonus is 5 and the Strength modifier is 4 and the attacker has Weapon Focus
      When I count my attacks
      Then the number of attacks is 1

    Scenario: Can I split a full attack between targets?
      Answer: Yes. Each attack may go at a different target, and you can choose after seeing how the last one went.

      Given the base attack bonus is 6
      When I count my attacks
      Then "full.targets" applies

    Scenario: Can I make my lowest attack first?
      Answer: No. The attacks from your base attack bonus go from highest to lowest. With two weapons, either may start.

      Given the base attack bonus is 6
      When I count my attacks
      Then "full.targets" says "highest bonus first"

    Scenario: Can I strike with my off hand first?
      Answer: Yes. With two weapons, or both ends of a double weapon, either may go first.

      Given the base attack bonus is 1 and the attacker fights with two weapons
      When I count my attacks
      Then the off-hand attacks are 1
      And it is allowed

    Scenario: Does my off hand get iterative attacks?
      Answer: No. A second weapon gives one extra attack. More take Improved and Greater Two-Weapon Fighting.

      Given the base attack bonus is 11 and the attacker fights with two weapons
      When I count my attacks
      Then the off-hand attacks are 1

    Scenario: Do iterative attacks work with a bow?
      Answer: Yes. Drawing an arrow is a free action, so a full attack with a bow gives all your attacks.

      Given the base attack bonus is 6 and the weapon is a longbow
      When I count my attacks
      Then the number of attacks is 2

  @entry:full-attack @for:full-attack
  Rule: How many attacks
    Source: Combat I > Actions in Combat > Full-Round Actions > Full Attack

    @clause:full.iterative @group:more-attacks
    Scenario Outline: A base attack bonus of +<bonus> gives a <which> attack
      Source: Classes
      Given the working base attack bonus is at least <bonus>
      Then the usual attacks +1

      Examples:
        | which  | bonus |
        | second | 6     |
        | third  | 11    |
        | fourth | 16    |

    @clause:full.off-hand @group:more-attacks
    Scenario: A second weapon gives one more attack
      Source: Combat II > Special Attacks > Two-Weapon Fighting
      Given the attacker fights with two weapons
      Then the off-hand attacks +1

    @clause:full.improved-off-hand @group:more-attacks
    Scenario: Improved Two-Weapon Fighting gives a second off-hand attack
      Source: Feats > Improved Two-Weapon Fighting
      Given the attacker has Improved Two-Weapon Fighting or the attacker has Greater Two-Weapon Fighting
      Then the off-hand attacks +1

    @clause:full.greater-off-hand @group:more-attacks
    Scenario: Greater Two-Weapon Fighting gives a third
      Source: Feats > Greater Two-Weapon Fighting
      Given the attacker has Greater Two-Weapon Fighting
      Then the off-hand attacks +1

    @clause:full.rapid-shot @group:more-attacks
    Scenario: Rapid Shot gives one more ranged attack
      Source: Feats > Rapid Shot
      Given a ranged attack and the attacker has Rapid Shot
      Then the extra attacks +1

    @clause:full.flurry @group:more-attacks
    Scenario: A flurry of blows gives one more attack
      Source: Classes I > Monk
      Given the attacker has Flurry of Blows
      Then the extra attacks +1

    @clause:full.greater-flurry @group:more-attacks
    Scenario: From monk level 11 it gives two
      Source: Classes I > Monk
      Given the attacker has Flurry of Blows
      And the class level is at least 11
      Then the extra attacks +1

    @clause:full.no-flurry
    Scenario: A flurry needs no armor or shield, and a light load
      Source: Classes I > Monk
      Given the attacker has Flurry of Blows
      And the armor's own bonus is given or the attacker carries some shield or the load is not light
      Then it is not allowed: a monk cannot flurry in armor, with a shield, or under a medium or heavy load

    @clause:full.flurry-weapon
    Scenario: A flurry needs unarmed strikes or special monk weapons
      Source: Classes I > Monk
      Given the attacker has Flurry of Blows and a weapon is named
      And the weapon is not an unarmed strike and the weapon does not have the property monk
      Then it is not allowed: a flurry of blows allows only unarmed strikes and special monk weapons

    @clause:full.single
    Scenario: Without a full attack there is only one attack
      Given there is no time for a full attack or the attacker is charging or the attacker is staggered or disabled
      Then "more-attacks" is set aside
      And the verdict says: more would take a full attack, which is a full-round action

    @clause:full.reloading
    Scenario: A weapon that takes an action to load shoots once
      Source: Equipment > Weapons > Weapon Descriptions
      Given the weapon is a light crossbow, hand crossbow, heavy crossbow or sling
      Then "full.iterative" and "full.rapid-shot" are set aside
      And the verdict says: reloading takes an action of its own

    @clause:full.rapid-reload
    Scenario: Rapid Reload keeps a light or hand crossbow shooting
      Source: Feats > Rapid Reload
      Given the attacker has Rapid Reload
      And the weapon is a light crossbow or hand crossbow
      Then "full.reloading" is set aside

    @clause:full.throwing
    Scenario: Throwing several weapons takes Quick Draw, unless they are shuriken
      Source: Feats > Quick Draw
      Given a ranged attack and the weapon has the property thrown and the weapon is not a shuriken
      And the attacker does not have Quick Draw and the number of attacks is at least 2
      Then the verdict says: without Quick Draw, you can throw only the weapons that are already in hand

    Scenario Outline: Throwing
      Given the base attack bonus is <bonus> and the weapon is a <weapon> and a <kind> attack
      And the attacker has <feat>
      When I count my attacks
      Then "full.throwing" <applies>

      Examples:
        | bonus | weapon   | kind   | feat       | applies        |
        | 6     | dagger   | ranged | Toughness  | applies        |
        | 5     | dagger   | ranged | Toughness  | does not apply |
        | 6     | dagger   | melee  | Toughness  | does not apply |
        | 6     | dagger   | ranged | Quick Draw | does not apply |
        | 6     | shuriken | ranged | Toughness  | does not apply |
        | 6     | longbow  | ranged | Toughness  | does not apply |

    @clause:full.whirlwind
    Scenario: Whirlwind Attack is another way to spend a full attack
      Source: Feats > Whirlwind Attack
      Given a melee attack and the attacker has Whirlwind Attack and "full.single" does not apply
      Then the verdict says: Whirlwind Attack would trade all of them for one attack on each opponent in reach

    Scenario Outline: A whirlwind
      Given the base attack bonus is 6 and the attacker has Whirlwind Attack and <detail>
      When I count my attacks
      Then "full.whirlwind" <applies>

      Examples:
        | detail                   | applies        |
        | a melee attack           | applies        |
        | a ranged attack          | does not apply |
        | the attacker is charging | does not apply |

    Scenario: There is no whirlwind without the feat
      Given the base attack bonus is 6 and a melee attack
      When I count my attacks
      Then "full.whirlwind" does not apply

    @clause:full.count
    Scenario: The attacks are added up
      Then the number of attacks is the usual attacks plus the extra attacks plus the off-hand attacks

    @clause:full.unknown
    Scenario: Without a base attack bonus, only the rule can be told
      Given the base attack bonus is not given and the class level is not given
      Then the verdict says: a base attack bonus of +6 gives a second attack, +11 a third and +16 a fourth

    Scenario Outline: A fighter, and no more
      Given the character's class is fighter and <detail>
      When I count my attacks
      Then "full.unknown" <applies>

      Examples:
        | detail                     | applies        |
        | a melee attack             | applies        |
        | the class level is 1       | does not apply |
        | the base attack bonus is 1 | does not apply |

    @clause:full.targets
    Scenario: The attacks go in order, at any targets
      Given the usual attacks are at least 2
      Then note: roll the highest bonus first, and pick each target as you go

    Scenario Outline: By base attack bonus
      Given the base attack bonus is <bonus>
      When I count my attacks
      Then the number of attacks is <attacks>
      And the verdict includes "<bonuses>"
      And "full.targets" <applies>

      Examples:
        | bonus | attacks | bonuses       | applies        |
        | 5     | 1       | at +5         | does not apply |
        | 6     | 2       | +6/+1         | applies        |
        | 10    | 2       | +10/+5        | applies        |
        | 11    | 3       | +11/+6/+1     | applies        |
        | 15    | 3       | +15/+10/+5    | applies        |
        | 16    | 4       | +16/+11/+6/+1 | applies        |

    Scenario Outline: With a base attack bonus of +11
      Given the base attack bonus is 11 and the weapon is a <weapon>
      And <detail>
      When I count my attacks
      Then the number of attacks is <attacks>

      Examples:
        | weapon         | detail                                                            | attacks |
        | longsword      | the attacker has Greater Two-Weapon Fighting                      | 6       |
        | longsword      | the attacker has Improved Two-Weapon Fighting                     | 5       |
        | longsword      | the attacker has Rapid Shot                                       | 3       |
        | longbow        | the attacker has Rapid Shot                                       | 4       |
        | longsword      | there is no time for a full attack                                | 1       |
        | longsword      | the attacker is charging and the attacker fights with two weapons | 1       |
        | longsword      | the attacker is staggered                                         | 1       |
        | longsword      | the attacker is disabled                                          | 1       |
        | light crossbow | the attacker has Rapid Shot                                       | 1       |
        | hand crossbow  | a ranged attack                                                   | 1       |
        | sling          | a ranged attack                                                   | 1       |
        | heavy crossbow | the attacker has Rapid Reload                                     | 1       |
        | light crossbow | the attacker has Rapid Reload                                     | 3       |
        | hand crossbow  | the attacker has Rapid Reload                                     | 3       |


  @entry:full-attack @for:full-attack
  Rule: At what bonuses
    Source: Combat I > Actions in Combat > Full-Round Actions > Full Attack

    @clause:full.first
    Scenario: The first attack of each hand is at the full bonus
      Then the first bonus is the working base attack bonus plus the bonus from abilities and gear
      And the first off-hand bonus is the working base attack bonus plus the bonus from abilities and gear

    @clause:full.later
    Scenario: Each later attack is 5 lower
      Then the second bonus is the first bonus minus 5
      And the third bonus is the first bonus minus 10
      And the fourth bonus is the first bonus minus 15
      And the second off-hand bonus is the first off-hand bonus minus 5
      And the third off-hand bonus is the first off-hand bonus minus 10

    @clause:full.two-weapons
    Scenario: Each hand takes its penalty for two weapons
      Source: Combat II > Special Attacks > Two-Weapon Fighting
      Given "full.off-hand" applies
      Then the first bonus goes up by the primary hand's penalty
      And the first off-hand bonus goes up by the off hand's penalty

    @clause:full.rapid-penalty
    Scenario: Rapid Shot puts every attack at -2
      Source: Feats > Rapid Shot
      Given "full.rapid-shot" applies
      Then the bonus from abilities and gear -2

    @clause:full.flurry-penalty
    Scenario Outline: A flurry has a further -1 below monk level <level>
      Source: Classes I > Monk
      Given "full.flurry" applies
      And the class level is less than <level>
      Then the bonus from abilities and gear -1

      Examples:
        | level |
        | 5     |
        | 9     |

    @clause:full.bonuses
    Scenario Outline: The bonuses of <count> in a row
      Given the usual attacks are <number>
      Then the verdict says: the usual attacks are at <bonuses>

      Examples:
        | count | number | bonuses                                                   |
        | one   | 1      | {first-bonus}                                             |
        | two   | 2      | {first-bonus}/{second-bonus}                              |
        | three | 3      | {first-bonus}/{second-bonus}/{third-bonus}                |
        | four  | 4      | {first-bonus}/{second-bonus}/{third-bonus}/{fourth-bonus} |

    @clause:full.extra-bonuses
    Scenario: An extra attack is at the highest bonus
      Given the extra attacks are at least 1 and "full.unknown" does not apply
      Then the verdict says: each extra attack is at {first-bonus}

    @clause:full.off-hand-bonuses
    Scenario Outline: The bonuses of <count> with the off hand
      Given the off-hand attacks are <number>
      Then the verdict says: the off hand is at <bonuses>

      Examples:
        | count | number | bonuses                                                |
        | one   | 1      | {first-off-bonus}                                      |
        | two   | 2      | {first-off-bonus}/{second-off-bonus}                   |
        | three | 3      | {first-off-bonus}/{second-off-bonus}/{third-off-bonus} |

    @clause:full.no-ability
    Scenario: Without an ability score, the bonuses leave it out
      Given "attack-ability" does not apply and "full.unknown" does not apply
      Then the verdict says: the bonuses leave out Strength or Dexterity, which was not given

    Scenario Outline: Strength may be given or not
      Given the base attack bonus is 0 and <detail>
      When I count my attacks
      Then "full.no-ability" <applies>

      Examples:
        | detail                     | applies        |
        | the Strength modifier is 1 | does not apply |
        | a melee attack             | applies        |

    Scenario Outline: Two weapons, with a base attack bonus of +11 and Strength +2
      Given the base attack bonus is 11 and the Strength modifier is 2
      And the attacker fights with two weapons and the off-hand weapon <is> light
      And the attacker has <feat>
      When I count my attacks
      Then the verdict includes "usual attacks are at <primary>"
      And the verdict includes "off hand is at <off hand>"

      Examples:
        | is     | feat                         | primary   | off hand  |
        | is not | Toughness                    | +7/+2/-3  | +3        |
        | is     | Toughness                    | +9/+4/-1  | +5        |
        | is not | Two-Weapon Fighting          | +9/+4/-1  | +9        |
        | is     | Improved Two-Weapon Fighting | +11/+6/+1 | +11/+6    |
        | is     | Greater Two-Weapon Fighting  | +11/+6/+1 | +11/+6/+1 |

    Scenario: A ranger's volley
      Given the base attack bonus is 6 and the weapon is a longbow and the attacker has Rapid Shot
      When I count my attacks
      Then the verdict includes "+4/-1"
      And the verdict includes "extra attack is at +4"

    Scenario Outline: A monk's flurry
      Given the attacker has Flurry of Blows and the class level is <level>
      When I count my attacks
      Then the number of attacks is <attacks>
      And the first bonus is <bonus>

      Examples:
        | level | attacks | bonus |
        | 4     | 2       | 1     |
        | 5     | 2       | 2     |
        | 8     | 3       | 5     |
        | 9     | 3       | 6     |
        | 10    | 3       | 7     |
        | 11    | 4       | 8     |

    Scenario Outline: What spoils a flurry
      Given the attacker has Flurry of Blows and the class level is 1
      And <detail>
      When I count my attacks
      Then it is <allowed>

      Examples:
        | detail                           | allowed     |
        | the weapon is a kama             | allowed     |
        | the weapon is an unarmed strike  | allowed     |
        | the weapon is a club             | not allowed |
        | the attacker wears leather armor | not allowed |
        | the attacker carries a buckler   | not allowed |
        | the load is medium               | not allowed |

    Scenario: A thrown dagger owes nothing to finesse
      Given the weapon is a dagger and a ranged attack and the attacker has Weapon Finesse
      And the base attack bonus is 1 and the Dexterity modifier is 2
      When I work out my attack bonus
      Then "bonus.finesse" does not apply
      And "bonus.one-ability" does not apply

    Scenario: A flurry of bare hands
      Given the attacker has Flurry of Blows and the class level is 1
      When I count my attacks
      Then it is allowed

    Scenario: An armored veteran with one weapon
      Given the base attack bonus is 6 and the attacker wears chainmail and the weapon is a short sword
      When I count my attacks
      Then it is allowed
      And "full.extra-bonuses" does not apply
      And "full.off-hand-bonuses" does not apply
      And "full.bonuses.one" does not apply
      And "full.bonuses.three" does not apply
      And "full.bonuses.four" does not apply

    Scenario: Two weapons at the end of a charge
      Given the base attack bonus is 6 and the attacker has Two-Weapon Fighting and the attacker is charging
      When I count my attacks
      Then the first bonus is 6
      And the verdict includes "would take a full attack"
      And "full.bonuses.two" does not apply

    Scenario: A slow crossbow
      Given the base attack bonus is 6 and the weapon is a heavy crossbow
      When I count my attacks
      Then the verdict includes "takes an action of its own"

    Scenario: An archer of unknown skill
      Given the attacker has Rapid Shot
      When I count my attacks
      Then "full.extra-bonuses" does not apply
      And "full.no-ability" does not apply
