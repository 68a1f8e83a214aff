Feature: Creatures' traits in attacks and damage
  Source: Monsters

  @entry:pack-tactics
  Rule: Pack Tactics needs an ally beside the target

    @clause:pack-tactics @for:attack
    Scenario: Pack Tactics gives Advantage with an ally beside the target
      Given the attacker has Pack Tactics
      And an ally is next to the target
      Then Advantage
      And note: The ally must be within 5 feet of the target, and not incapacitated.

    Scenario Outline: A wolf bites
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                    | result        |
        | the attacker is a Wolf and an ally is next to the target     | has Advantage |
        | the attacker is a Wolf and an ally is not next to the target | is normal     |
        | an ally is next to the target                                | is normal     |

  @entry:blood-frenzy
  Rule: Blood Frenzy needs a wounded target

    @clause:blood-frenzy @for:attack
    Scenario: Blood Frenzy gives Advantage in melee against a wounded target
      Given the attacker has Blood Frenzy
      And the prey is missing hit points
      And a melee attack
      Then Advantage

    Scenario Outline: Blood in the water
      Given <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                                           | result        |
        | the attacker has Blood Frenzy and a melee attack and the prey is missing hit points | has Advantage |
        | the attacker has Blood Frenzy and a melee attack                                    | is normal     |
        | a melee attack and the prey is missing hit points                                   | is normal     |
        | the attacker has Blood Frenzy and 30 feet away and the prey is missing hit points   | is normal     |

    Scenario Outline: Hit points show the wound
      Given the attacker has Blood Frenzy
      And a melee attack
      And the hit point maximum is 20
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation     | result        |
        | 19 hit points | has Advantage |
        | 20 hit points | is normal     |

  @entry:reckless-trait
  Rule: A reckless monster hits and is hit more easily

    @clause:reckless-monster @for:attack
    Scenario: Reckless gives Advantage on melee weapon attacks in its own turn
      Given the attacker has Reckless (trait)
      And a melee attack
      And not a spell attack
      And the attack is not an opportunity attack
      Then Advantage

    @clause:reckless-monster-open @for:attack
    Scenario: Attacks on a creature that uses Reckless have Advantage
      Given the target has Reckless (trait)
      Then Advantage
      And note: That lasts until its next turn starts.

    Scenario Outline: A wild swing
      Given the attacker has Reckless (trait)
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                           | result        |
        | a melee attack                      | has Advantage |
        | 30 feet away                        | is normal     |
        | a melee attack and a spell attack   | is normal     |
        | the attack is an opportunity attack | is normal     |

    Scenario Outline: Striking back
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                       | result        |
        | the target has Reckless (trait) | has Advantage |
        | bright light                    | is normal     |

  @entry:parry-trait
  Rule: Parry raises AC against one melee attack
    Name Parry only when the creature uses it.

    @clause:monster-parry @for:attack
    Scenario: Parry raises AC against one melee attack
      Given the target has Parry (trait)
      And a melee attack
      And the target is not incapacitated
      And the target can see the attacker
      And the target is not surprised
      Then AC +2
      And note: It takes a reaction, and a melee weapon in hand.

    @clause:monster-parry-spent @for:attack
    Scenario: Parry needs a reaction
      Given the enemy has used its reaction
      Then "monster-parry" is set aside

    @clause:monster-parry-more @for:attack
    Scenario Outline: The <creature>'s Parry is <total> in all
      Given "monster-parry" applies
      And the target is a <creature>
      Then AC <more>

      Examples:
        | creature  | total | more |
        | Gladiator | +3    | +1   |
        | Erinyes   | +4    | +2   |
        | Marilith  | +5    | +3   |

    @clause:monster-parry-least @for:attack
    Scenario: Parry differs from creature to creature
      Given "monster-parry" applies
      And the target's stat block is not given
      Then the verdict says: that takes the lowest Parry, +2, and some creatures have up to +5

    Scenario Outline: Turning a blade
      Given the target has Parry (trait)
      And <situation>
      When I attack
      Then the AC modifier is <change>

      Examples:
        | situation                                          | change |
        | a melee attack                                     | +2     |
        | 30 feet away                                       | 0      |
        | a melee attack and a stunned target                | 0      |
        | a melee attack and the enemy has used its reaction | 0      |
        | a melee attack and an invisible attacker           | 0      |
        | a melee attack and a surprised target              | 0      |
        | a melee attack and the target is a Knight          | +2     |
        | a melee attack and the target is a Gladiator       | +3     |
        | a melee attack and the target is an Erinyes        | +4     |
        | a melee attack and the target is a Marilith        | +5     |

    Scenario Outline: No Parry unless it is used
      Given a melee attack
      And the target is <creature>
      When I attack
      Then the AC modifier is 0

      Examples:
        | creature    |
        | a Gladiator |
        | an Erinyes  |
        | a Marilith  |

    Scenario Outline: Whose Parry it is
      Given a melee attack
      And <situation>
      When I attack
      Then "monster-parry-least" <applies>

      Examples:
        | situation                                               | applies        |
        | the target has Parry (trait)                            | applies        |
        | the target has Parry (trait) and the target is a Knight | does not apply |
        | bright light                                            | does not apply |

  @entry:pounce-trait,trampling-charge
  Rule: A running attack can knock the target down

    @clause:monster-pounce @for:attack
    Scenario: Pounce can knock the target prone
      Given the attacker has Pounce (trait)
      Then the verdict says: after a straight run, a claw hit with Pounce knocks the target prone unless it passes a Strength save
      And note: The run is 20 feet, or 15 for the Weretiger. A bonus action then bites a prone target.

    @clause:monster-trample @for:attack
    Scenario: Trampling Charge can knock the target prone
      Given the attacker has Trampling Charge
      Then the verdict says: after a straight run of 20 feet, a hit with Trampling Charge knocks the target prone unless it passes a Strength save
      And note: Its stat block names the attack. A bonus action then tramples a prone target.

    Scenario Outline: A rush at the target
      Given a melee attack
      And the attacker has <trait>
      When I attack
      Then the roll is normal
      And "<clause>" applies
      And "<other>" does not apply

      Examples:
        | trait            | clause          | other           |
        | Pounce (trait)   | monster-pounce  | monster-trample |
        | Trampling Charge | monster-trample | monster-pounce  |

  @entry:charge-trait
  Rule: A charge deals extra damage
    Name Charge only when the creature has made the run that its stat block asks for.

    @clause:monster-charge @for:damage,damage-roll
    Scenario Outline: Charge adds <dice> damage after a straight run
      Given the attacker has Charge (trait)
      And the attacker is <creature>
      And the damage rolled is given as dice
      Then the damage rolled +<dice>

      Examples:
        | dice | creature                                                   |
        | 1d4  | a Goat                                                     |
        | 1d6  | a Boar                                                     |
        | 2d4  | a Giant Goat                                               |
        | 2d6  | an Elk, Giant Boar, Giant Elk, Giant Sea Horse or Wereboar |
        | 2d8  | a Minotaur, Minotaur Skeleton, Rhinoceros or Unicorn       |
        | 3d6  | a Centaur                                                  |

    @clause:monster-charge-how @for:damage-roll
    Scenario: Charge adds the damage in the stat block
      Given the attacker has Charge (trait)
      And "monster-charge" does not apply
      Then the verdict says: that leaves out Charge's extra damage, which is in the creature's stat block

    @clause:monster-charge-save @for:damage-roll
    Scenario: Charge can knock the target prone
      Given the attacker has Charge (trait)
      And the attacker is not a Centaur
      Then the verdict says: Charge also knocks a creature prone unless it passes a Strength save

    Scenario Outline: The extra dice of a charge
      Given the attacker is <creature>
      And the attacker has Charge (trait)
      And the damage rolled is 1d10
      When I roll damage
      Then the damage to roll is 1d10 + <dice>
      And "monster-charge-how" does not apply
      And "monster-charge-save" <save>

      Examples:
        | creature            | dice | save           |
        | a Goat              | 1d4  | applies        |
        | a Boar              | 1d6  | applies        |
        | a Giant Goat        | 2d4  | applies        |
        | an Elk              | 2d6  | applies        |
        | a Giant Boar        | 2d6  | applies        |
        | a Giant Elk         | 2d6  | applies        |
        | a Giant Sea Horse   | 2d6  | applies        |
        | a Wereboar          | 2d6  | applies        |
        | a Minotaur          | 2d8  | applies        |
        | a Minotaur Skeleton | 2d8  | applies        |
        | a Rhinoceros        | 2d8  | applies        |
        | an Unicorn          | 2d8  | applies        |
        | a Centaur           | 3d6  | does not apply |

    Scenario Outline: No run, and so no charge
      Given the attacker is <creature>
      And the damage rolled is 1d10
      When I roll damage
      Then the damage to roll is 1d10
      And "monster-charge-how" does not apply
      And "monster-charge-save" does not apply

      Examples:
        | creature     |
        | a Goat       |
        | a Boar       |
        | a Giant Goat |
        | an Elk       |
        | a Minotaur   |
        | a Centaur    |

    Scenario Outline: A charge is not added to a number that is rolled already
      Given the attacker is <creature>
      And the attacker has Charge (trait)
      And the damage rolled is 9
      When I roll damage
      Then the damage to roll is 9
      And "monster-charge-how" applies

      Examples:
        | creature     |
        | a Goat       |
        | a Boar       |
        | a Giant Goat |
        | an Elk       |
        | a Minotaur   |
        | a Centaur    |

  @entry:martial-advantage
  Rule: Martial Advantage needs an ally beside the target

    @clause:martial-advantage @for:damage,damage-roll
    Scenario: Martial Advantage adds 2d6 with an ally beside the target
      Given the attacker has Martial Advantage
      And an ally is next to the target
      And not a spell attack
      And the damage rolled is given as dice or "weapon.damage" applies
      Then the damage rolled +2d6
      And the verdict says: that includes Martial Advantage's 2d6, which it gets only once a turn

    @clause:martial-advantage-how @for:damage-roll
    Scenario: Martial Advantage can add 2d6 once a turn
      Given the attacker has Martial Advantage
      And the damage rolled is not given as dice
      And "weapon.damage" does not apply
      Then the verdict says: once a turn, Martial Advantage adds 2d6 to a weapon hit if an ally that can act is within 5 feet of the target

    Scenario Outline: A Hobgoblin in formation
      Given the damage rolled is 1d8 + 1
      And <situation>
      When I roll damage
      Then the damage to roll is <damage>
      And "martial-advantage-how" does not apply

      Examples:
        | situation                                                                        | damage        |
        | the attacker is a Hobgoblin and an ally is next to the target                    | 1d8 + 2d6 + 1 |
        | the attacker is a Hobgoblin and an ally is not next to the target                | 1d8 + 1       |
        | the attacker is a Hobgoblin and an ally is next to the target and a spell attack | 1d8 + 1       |
        | an ally is next to the target                                                    | 1d8 + 1       |

    Scenario Outline: The dice come from a weapon, or are rolled already
      Given the attacker is a Hobgoblin
      And an ally is next to the target
      And <blow>
      When I roll damage
      Then the damage to roll is <damage>
      And "martial-advantage-how" <told>

      Examples:
        | blow                      | damage    | told           |
        | the weapon is a longsword | 1d8 + 2d6 | does not apply |
        | the damage rolled is 9    | 9         | applies        |

    Scenario: The extra dice come once a turn
      Given the attacker is a Hobgoblin and the weapon is a longsword
      And an ally is next to the target
      When I roll damage
      Then the verdict includes "only once a turn"

    Scenario: Others have no Martial Advantage
      Given an ally is next to the target
      When I roll damage
      Then "martial-advantage-how" does not apply

  @entry:magic-weapons-trait
  Rule: Some creatures' weapons are magical
    Angelic Weapons and Hellish Weapons do the same.

    @clause:monster-magic-weapons @for:damage,concentration
    Scenario: This creature's weapon attacks are magical
      Given the attacker has Magic Weapons (trait) or the attacker is a Deva or the attacker is an Erinyes or the attacker is a Planetar or the attacker is a Solar
      Then the attack is magical

    Scenario Outline: Blows against a Werewolf
      Given the target is a Werewolf
      And the attacker is <creature>
      And bludgeoning damage
      And the damage rolled is 11
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | creature      | damage |
        | an Ogre       | 0      |
        | a Stone Golem | 11     |
        | a Deva        | 11     |
        | an Erinyes    | 11     |
        | a Planetar    | 11     |
        | a Solar       | 11     |

  @entry:siege-monster
  Rule: A Siege Monster breaks things

    @clause:siege-monster @for:damage
    Scenario: Siege Monster doubles damage to an object
      Given the attacker has Siege Monster
      And the target is an object
      Then the reduced damage is twice the damage rolled minus the reduction, at least 0
      And "damage.reduction", "damage.saved" and "damage.never-negative" are set aside

    @clause:siege-monster-roll @for:damage-roll
    Scenario: Siege Monster doubles what is rolled against an object
      Given the attacker has Siege Monster
      And the target is an object
      Then the verdict says: Siege Monster doubles the total against an object or a structure

    Scenario Outline: A Treant at the gate
      Given the damage rolled is 16
      And <situation>
      When I work out the damage
      Then the damage is <damage>

      Examples:
        | situation                                                                    | damage |
        | the attacker is a Treant and the target is an object                         | 32     |
        | the attacker is a Treant and the target is an object and the reduction is 40 | 0      |
        | the attacker is a Treant and the target is an object and the reduction is 2  | 30     |
        | the attacker is a Treant                                                     | 16     |
        | the target is an object                                                      | 16     |

    Scenario Outline: A Treant rolls its damage
      Given <situation>
      When I roll damage
      Then "siege-monster-roll" <applies>

      Examples:
        | situation                                            | applies        |
        | the attacker is a Treant and the target is an object | applies        |
        | the attacker is a Treant                             | does not apply |
        | the target is an object                              | does not apply |

  @entry:undead-fortitude
  Rule: Undead Fortitude can keep a zombie up
    The text makes no exception for massive damage, so we give the save against that too.

    @clause:undead-fortitude @for:damage
    Scenario: Undead Fortitude's save has a DC of 5 plus the damage
      Given the target has Undead Fortitude
      And not radiant damage
      And the damage is not from a critical hit
      And the damage is at least 1
      And the damage rolled is given
      And the damage rolled is not given as dice
      And the hit points are not given or the hit points after the blow are 0
      Then the DC of Undead Fortitude is 5 plus the damage
      And the verdict says: it makes that Constitution save only on dropping to 0 hit points, and a success leaves it with 1

    @clause:undead-fortitude-how @for:damage
    Scenario: Undead Fortitude gives a save on dropping to 0 hit points
      Given the target has Undead Fortitude
      And not radiant damage
      And the damage is not from a critical hit
      And the damage rolled is not given or the damage rolled is given as dice
      Then the verdict says: if it drops to 0 hit points, Undead Fortitude leaves it with 1 on a Constitution save, with a DC of 5 plus the damage

    @clause:undead-fortitude-lives @group:saves-to-stand @for:damage
    Scenario: Undead Fortitude decides whether it dies
      Given the target has Undead Fortitude
      And not radiant damage
      And the damage is not from a critical hit
      And the hit points after the blow are 0
      Then "death.monster", "death.massive" and "zero.unconscious" are set aside
      And whether it dies is not settled

    Scenario Outline: The damage is not rolled yet
      Given the target is a <creature>
      And <blow>
      When I work out the damage
      Then "undead-fortitude-how" <applies>
      And "undead-fortitude" does not apply

      Examples:
        | creature | blow                                                           | applies        |
        | Zombie   | the damage rolled is 1d8                                       | applies        |
        | Zombie   | the weapon is a mace                                           | applies        |
        | Zombie   | the damage rolled is 1d8 and radiant damage                    | does not apply |
        | Zombie   | the damage rolled is 1d8 and the damage is from a critical hit | does not apply |
        | Skeleton | the damage rolled is 1d8                                       | does not apply |

    @clause:undead-fortitude-none @for:damage
    Scenario: Undead Fortitude fails against radiant damage and critical hits
      Given the target has Undead Fortitude
      And radiant damage or the damage is from a critical hit
      Then the verdict says: Undead Fortitude gives no save against this damage

    Scenario Outline: A Zombie is cut down
      Given the target is a Zombie
      And 6 hit points
      And slashing damage
      And the damage rolled is <rolled>
      When I work out the damage
      Then the DC of Undead Fortitude is <dc>
      And whether it dies is not settled
      And "undead-fortitude-none" does not apply
      And it is not left unconscious

      Examples:
        | rolled | dc |
        | 6      | 11 |
        | 40     | 45 |

    Scenario: Its hit points are not given
      Given the target is a Zombie
      And slashing damage
      And the damage rolled is 1
      When I work out the damage
      Then the DC of Undead Fortitude is 6
      And "undead-fortitude-lives" does not apply
      And the verdict includes "only on dropping to 0"

    Scenario Outline: No save keeps it up
      Given the target is a <creature>
      And 6 hit points
      And the damage rolled is 8
      And <blow>
      When I work out the damage
      Then it dies
      And "undead-fortitude" does not apply
      And "undead-fortitude-none" <told>

      Examples:
        | creature | blow                              | told           |
        | Zombie   | radiant damage                    | applies        |
        | Zombie   | the damage is from a critical hit | applies        |
        | Skeleton | slashing damage                   | does not apply |
        | Skeleton | radiant damage                    | does not apply |

    Scenario Outline: No save is needed
      Given the target is a Zombie
      And <blow>
      When I work out the damage
      Then "undead-fortitude" does not apply
      And "undead-fortitude-how" does not apply
      And "undead-fortitude-lives" does not apply

      Examples:
        | blow                                    |
        | 6 hit points and the damage rolled is 5 |
        | the damage rolled is 0                  |

  @entry:regeneration-trait
  Rule: Regeneration heals a creature as its turn starts

    @clause:regeneration-troll @for:damage @group:regenerates
    Scenario Outline: The <creature> regenerates <amount> hit points a turn
      Given the target is a <creature>
      And "regeneration-burned" does not apply
      Then the verdict says: Regeneration heals it <amount> hit points as its turn starts, unless acid or fire has hurt it since its last turn

      Examples:
        | creature | amount |
        | Troll    | 10     |

    @clause:regeneration-burned @for:damage @group:regenerates
    Scenario: Acid or fire stops a troll's Regeneration
      Given the target is a Troll
      And acid damage or fire damage
      And the damage rolled is not given or the damage is at least 1
      Then the verdict says: this damage stops its Regeneration on its next turn

    @clause:regeneration-lives @for:damage
    Scenario: Regeneration keeps a troll from dying at 0 hit points
      Given the target is a Troll
      And the hit points after the blow are 0
      Then "death.monster", "death.massive", "zero.damage" and "zero.massive" are set aside
      And the verdict says: it dies only if it starts its turn at 0 hit points and does not regenerate

    @clause:regeneration-steady @for:damage @group:regenerates
    Scenario: This creature regenerates 10 hit points a turn
      Given the target is an Oni or Shield Guardian
      And the hit points are not given or the hit points after the blow are at least 1
      Then the verdict says: Regeneration heals it 10 hit points as its turn starts, if it has at least 1

    @clause:regeneration-vampire @for:damage @group:regenerates
    Scenario Outline: Out of the sun, the <creature> regenerates <amount> hit points a turn
      Given the target is a <creature>
      And the hit points are not given or the hit points after the blow are at least 1
      And not radiant damage
      Then the verdict says: Regeneration heals it <amount> hit points as its turn starts, if it has at least 1 and is not in sunlight or running water
      And note: Damage from holy water, or radiant damage, stops that for one turn.

      Examples:
        | creature      | amount |
        | Vampire       | 20     |
        | Vampire Spawn | 10     |

    @clause:regeneration-radiant @for:damage @group:regenerates
    Scenario: Radiant damage stops a vampire's Regeneration
      Given the target is a Vampire or Vampire Spawn
      And radiant damage
      Then the verdict says: radiant damage stops its Regeneration on its next turn

    @clause:regeneration-how @for:damage
    Scenario: Regeneration heals what the stat block says
      Given the target has Regeneration (trait)
      And the target's stat block is not given
      Then the verdict says: Regeneration heals it as its turn starts. Its stat block says how much, and what stops it

    Scenario Outline: A wound closes
      Given the target is <creature>
      And force damage
      And the damage rolled is 5
      And <state>
      When I work out the damage
      Then the verdict includes "heals it <amount> hit points"
      And "regeneration-how" does not apply
      And "regeneration-lives" does not apply

      Examples:
        | creature          | state        | amount |
        | a Troll           | 6 hit points | 10     |
        | a Troll           | a monster    | 10     |
        | an Oni            | 6 hit points | 10     |
        | an Oni            | a monster    | 10     |
        | a Shield Guardian | 6 hit points | 10     |
        | a Shield Guardian | a monster    | 10     |
        | a Vampire         | 6 hit points | 20     |
        | a Vampire         | a monster    | 20     |
        | a Vampire Spawn   | 6 hit points | 10     |
        | a Vampire Spawn   | a monster    | 10     |

    Scenario Outline: Nothing regenerates
      Given the damage rolled is 5
      And <situation>
      When I work out the damage
      Then "regenerates" <applies>
      And "regeneration-how" does not apply

      Examples:
        | situation                                                       | applies        |
        | the target is an Oni and 5 hit points and force damage          | does not apply |
        | the target is a Vampire and 5 hit points and force damage       | does not apply |
        | the target is a Vampire Spawn and 5 hit points and force damage | does not apply |
        | the target is a Wolf and force damage                           | does not apply |
        | the target is a Wolf and fire damage                            | does not apply |
        | the target is a Wolf and radiant damage                         | does not apply |

    Scenario Outline: Burning a troll
      Given the target is a <creature>
      And <blow>
      When I work out the damage
      Then "regeneration-burned" <stops>
      And "regeneration-troll" <heals>

      Examples:
        | creature | blow                                   | stops          | heals          |
        | Troll    | fire damage and the damage rolled is 1 | applies        | does not apply |
        | Troll    | acid damage                            | applies        | does not apply |
        | Troll    | fire damage and the damage rolled is 0 | does not apply | applies        |

    Scenario Outline: Down, but not always dead
      Given the target is a <creature>
      And 5 hit points
      And slashing damage
      And the damage rolled is 200
      When I work out the damage
      Then it <fate>

      Examples:
        | creature | fate  |
        | Troll    | lives |
        | Wolf     | dies  |

    Scenario: A felled troll may yet get up
      Given the target is a Troll and 5 hit points
      And slashing damage and the damage rolled is 5
      When I work out the damage
      Then the verdict includes "dies only if it starts its turn at 0"

    Scenario Outline: Some other creature that regenerates
      Given <situation>
      And the damage rolled is 5
      When I work out the damage
      Then "regeneration-how" <applies>

      Examples:
        | situation                           | applies        |
        | the target has Regeneration (trait) | applies        |
        | a monster                           | does not apply |

    Scenario Outline: Searing a vampire
      Given the target is a <creature>
      And <type> damage
      And the damage rolled is 5
      When I work out the damage
      Then "regeneration-radiant" <stops>
      And "regeneration-vampire" <heals>

      Examples:
        | creature      | type    | stops          | heals          |
        | Vampire       | radiant | applies        | does not apply |
        | Vampire Spawn | radiant | applies        | does not apply |
        | Vampire       | fire    | does not apply | applies        |

  @entry:vampire
  Rule: A Vampire at 0 hit points turns to mist

    @clause:misty-escape @for:damage
    Scenario: Misty Escape can save a Vampire at 0 hit points
      Given the target is a Vampire
      And the hit points after the blow are 0
      Then "death.monster", "death.massive" and "zero.unconscious" are set aside
      And whether it dies is not settled
      And the verdict says: outside its resting place it turns to mist, and is destroyed if it cannot
      And note: It cannot change in sunlight or running water. It has 2 hours to reach its resting place.

    Scenario Outline: The last blow on a Vampire
      Given force damage
      And the damage rolled is 9
      And <situation>
      When I work out the damage
      Then "misty-escape" <applies>

      Examples:
        | situation                                      | applies        |
        | the target is a Vampire and 9 hit points       | applies        |
        | the target is a Vampire and 10 hit points      | does not apply |
        | the target is a Vampire                        | does not apply |
        | the target is a Vampire Spawn and 9 hit points | does not apply |

    Scenario: A Vampire is not dead yet
      Given the target is a Vampire
      And 9 hit points
      And force damage
      And the damage rolled is 9
      When I work out the damage
      Then whether it dies is not settled
      And it is not left unconscious
      And the verdict includes "turns to mist"
