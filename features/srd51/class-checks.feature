Feature: Class features and ability checks
  Source: Classes

  @entry:rage
  Rule: Rage helps Strength checks
    Source: Classes > Barbarian > Rage

    @clause:rage.check @for:skill
    Scenario: Rage gives Advantage on a Strength check
      Given the attacker has Rage
      And the armor is not heavy armor
      And a Strength check
      Then Advantage

    @clause:rage.athletics @for:grapple,shove,escape
    Scenario: Rage gives Advantage on Strength (Athletics)
      Given the attacker has Rage
      And the armor is not heavy armor
      Then Advantage
      And the verdict says: Rage gives Advantage with Athletics, but not with Acrobatics

    @clause:rage.resists @for:grapple,shove,escape
    Scenario: Rage helps the other side's Strength
      Given the target has Rage
      And whoever rages is not in heavy armor
      Then the verdict says: its raging foe has Advantage on Strength (Athletics)

    Scenario Outline: A raging check
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                               | result                 |
        | the attacker has Rage and a Strength check                              | the roll has Advantage |
        | the attacker has Rage and a Perception check                            | the roll is normal     |
        | the attacker has Rage and a Strength check and the armor is heavy armor | the roll is normal     |
        | a Strength check                                                        | the roll is normal     |

    Scenario Outline: Bursting free
      Given <situation>
      When I try to escape
      Then <result>

      Examples:
        | situation                                          | result                                     |
        | the attacker has Rage                              | the roll has Advantage                     |
        | the attacker has Rage                              | the verdict includes "not with Acrobatics" |
        | the attacker has Rage and the armor is heavy armor | the roll is normal                         |
        | the attacker does not have Rage                    | the roll is normal                         |

    Scenario Outline: Shoving a barbarian
      Given <situation>
      When I shove
      Then <result>

      Examples:
        | situation                                               | result                                          |
        | the target has Rage                                     | the verdict includes "raging foe has Advantage" |
        | the target has Rage and whoever rages is in heavy armor | "rage.resists" does not apply                   |
        | the target does not have Rage                           | "rage.resists" does not apply                   |

  @entry:indomitable-might
  Rule: Indomitable Might puts a floor under Strength
    Source: Classes > Barbarian

    @clause:indomitable-might.check @for:skill,grapple,shove,escape
    Scenario: Indomitable Might lets the Strength score stand in for a lower total
      Given the attacker has Indomitable Might
      And the ability of the check is not given or a Strength check
      Then the verdict says: with Indomitable Might, a Strength check totals at least its Strength score

    @clause:indomitable-might.total @for:skill
    Scenario: The total of a Strength check is at least the Strength score
      Given the attacker has Indomitable Might
      And a Strength check
      Then the total is at least the Strength score

    Scenario Outline: A poor roll for a mighty heave
      Given the roll is 9 and a DC of 20
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                            | result                                             |
        | the attacker has Indomitable Might and a Strength check and the Strength score is 20 | the roll succeeds                                  |
        | the attacker has Indomitable Might and a Strength check and the Strength score is 19 | the roll fails                                     |
        | the attacker has Indomitable Might and a Wisdom check and the Strength score is 20   | the roll fails                                     |
        | a Strength check and the Strength score is 20                                        | the roll fails                                     |
        | the attacker has Indomitable Might and a Strength check and the Strength score is 20 | the verdict includes "at least its Strength score" |
        | the attacker has Indomitable Might and a Wisdom check                                | "indomitable-might.check" does not apply           |
        | a Strength check                                                                     | "indomitable-might.check" does not apply           |

    Scenario: A mighty struggle
      Given the attacker has Indomitable Might
      When I try to escape
      Then the verdict includes "at least its Strength score"

  @entry:jack-of-all-trades,remarkable-athlete
  Rule: Half the proficiency bonus on other checks

    @clause:half-proficiency.level
    Scenario: The proficiency bonus comes from the level
      Given the attacker has Jack of All Trades or the attacker has Remarkable Athlete
      And the proficiency bonus is not given
      And the attacker's level is given
      Then the character's proficiency bonus is 1 plus a quarter of the attacker's level, rounded up

    @clause:jack.check @for:skill,grapple,shove,escape,hide,spot @group:half-proficiency
    Scenario: Jack of All Trades adds half the proficiency bonus to a check that lacks it
      Given the attacker has Jack of All Trades
      And the check's use of a proficiency is given
      And the check uses no proficiency
      Then the modifier goes up by half the character's proficiency bonus rounded down

    @clause:jack.maybe @for:skill,grapple,shove,escape,hide,spot
    Scenario: Jack of All Trades helps only without proficiency
      Given the attacker has Jack of All Trades
      And the check's use of a proficiency is not given
      Then the verdict says: Jack of All Trades adds {half the character's proficiency bonus rounded down} to a check that uses no proficiency

    @clause:jack.initiative @for:initiative @group:half-proficiency
    Scenario: Jack of All Trades adds half the proficiency bonus to initiative
      Given the attacker has Jack of All Trades
      Then the modifier goes up by half the character's proficiency bonus rounded down
      And the verdict says: Jack of All Trades adds half its proficiency bonus, rounded down

    @clause:athlete.check @for:grapple,shove,escape,hide @group:half-proficiency
    Scenario: Remarkable Athlete adds half the proficiency bonus to a physical check that lacks it
      Given the attacker has Remarkable Athlete
      And the check's use of a proficiency is given
      And the check uses no proficiency
      Then the modifier goes up by half the character's proficiency bonus rounded up

    @clause:athlete.maybe @for:skill,grapple,shove,escape,hide
    Scenario: Remarkable Athlete helps only without proficiency
      Given the attacker has Remarkable Athlete
      And the check's use of a proficiency is not given
      Then the verdict says: Remarkable Athlete adds {half the character's proficiency bonus rounded up} to a Strength, Dexterity or Constitution check that uses no proficiency

    @clause:athlete.physical @for:skill @group:half-proficiency
    Scenario: Remarkable Athlete does the same for any Strength, Dexterity or Constitution check
      Given the attacker has Remarkable Athlete
      And the check's use of a proficiency is given
      And the check uses no proficiency
      And a Strength check or a Dexterity check or a Constitution check
      Then the modifier goes up by half the character's proficiency bonus rounded up

    @clause:athlete.initiative @for:initiative @group:half-proficiency
    Scenario: Remarkable Athlete adds half the proficiency bonus to initiative
      Given the attacker has Remarkable Athlete
      Then the modifier goes up by half the character's proficiency bonus rounded up
      And the verdict says: Remarkable Athlete adds half its proficiency bonus, rounded up

    @clause:half-proficiency.once
    Scenario: Half the proficiency bonus is added only once
      Then only the best of "half-proficiency" counts

    Scenario Outline: A bard tries anything
      Given the attacker has Jack of All Trades
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                                  | result                                  |
        | the check uses no proficiency and the attacker's level is 8                                | the modifier is 1                       |
        | the check uses no proficiency and the attacker's level is 9                                | the modifier is 2                       |
        | the check uses no proficiency and the attacker's level is 9 and the proficiency bonus is 6 | the modifier is 3                       |
        | the check uses no proficiency                                                              | "half-proficiency.level" does not apply |
        | the check uses a proficiency and the attacker's level is 9                                 | the modifier is 0                       |
        | the check uses a proficiency                                                               | "jack.maybe" does not apply             |
        | the attacker's level is 9                                                                  | the modifier is 0                       |
        | the attacker's level is 9                                                                  | the verdict includes "adds 2 to"        |

    Scenario Outline: Anyone else tries
      Given the attacker's level is 9
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                          | result                                  |
        | the check uses no proficiency                      | "half-proficiency.level" does not apply |
        | the check uses no proficiency and a Strength check | the modifier is 0                       |
        | a Strength check                                   | "jack.maybe" does not apply             |
        | a Strength check                                   | "athlete.maybe" does not apply          |

    Scenario Outline: A Champion tries
      Given the attacker has Remarkable Athlete and the attacker's level is 7
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                               | result                           |
        | the check uses no proficiency and a Strength check      | the modifier is 2                |
        | the check uses no proficiency and an Intelligence check | the modifier is 0                |
        | the check uses no proficiency and a Wisdom check        | the modifier is 0                |
        | the check uses no proficiency and a Charisma check      | the modifier is 0                |
        | the check uses a proficiency and a Strength check       | the modifier is 0                |
        | the check uses a proficiency                            | "athlete.maybe" does not apply   |
        | a Strength check                                        | the modifier is 0                |
        | a Strength check                                        | the verdict includes "adds 2 to" |
        | the check uses no proficiency and a Dexterity check     | the modifier is 2                |
        | the check uses no proficiency and a Constitution check  | the modifier is 2                |

    Scenario Outline: A Champion struggles
      Given the attacker's level is 7
      And <situation>
      When I try to escape
      Then <result>

      Examples:
        | situation                                                             | result            |
        | the attacker has Remarkable Athlete and the check uses no proficiency | the modifier is 2 |
        | the attacker has Remarkable Athlete and the check uses a proficiency  | the modifier is 0 |
        | the attacker has Remarkable Athlete                                   | the modifier is 0 |
        | the check uses no proficiency                                         | the modifier is 0 |

    Scenario Outline: Initiative is a check
      Given the proficiency bonus is 3
      And <situation>
      When I roll initiative
      Then <result>

      Examples:
        | situation                                                                   | result                              |
        | the attacker has Jack of All Trades                                         | the modifier is 1                   |
        | the attacker has Jack of All Trades                                         | the verdict includes "rounded down" |
        | the attacker has Remarkable Athlete                                         | the modifier is 2                   |
        | the attacker has Remarkable Athlete                                         | the verdict includes "rounded up"   |
        | the attacker has Remarkable Athlete and the attacker has Jack of All Trades | the modifier is 2                   |
        | the attacker does not have Jack of All Trades                               | the modifier is 0                   |

    Scenario: A seasoned bard
      Given the attacker has Jack of All Trades and the attacker's level is 17
      When I roll initiative
      Then the modifier is 3

  @entry:reliable-talent
  Rule: Reliable Talent makes a low die a 10
    Source: Classes > Rogue

    @clause:reliable-talent.told @for:skill,grapple,shove,escape,hide,spot
    Scenario: Reliable Talent treats a d20 of 9 or lower as a 10
      Given the attacker has Reliable Talent
      And the check's use of a proficiency is not given or the check uses a proficiency
      Then the verdict says: with Reliable Talent, a d20 of 9 or lower counts as 10 on a check that uses its proficiency bonus

    @clause:reliable-talent.raised @for:skill,grapple,shove,escape,hide,spot
    Scenario: Reliable Talent raises the die to 10
      Given the attacker has Reliable Talent
      And the check uses a proficiency
      And the natural roll is given
      Then the modifier goes up by 10 minus the lower of 10 and the natural roll

    Scenario Outline: A practiced hand
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                          | result                                |
        | the attacker has Reliable Talent and the check uses a proficiency and a natural 3  | the modifier is 7                     |
        | the attacker has Reliable Talent and the check uses a proficiency and a natural 14 | the modifier is 0                     |
        | the attacker has Reliable Talent and the check uses a proficiency                  | the modifier is 0                     |
        | the attacker has Reliable Talent and the check uses no proficiency and a natural 3 | the modifier is 0                     |
        | the check uses a proficiency and a natural 3                                       | the modifier is 0                     |
        | the attacker has Reliable Talent                                                   | the verdict includes "counts as 10"   |
        | the attacker has Reliable Talent and the check uses a proficiency                  | the verdict includes "counts as 10"   |
        | the attacker has Reliable Talent and the check uses no proficiency                 | "reliable-talent.told" does not apply |
        | the attacker does not have Reliable Talent                                         | "reliable-talent.told" does not apply |

  @entry:expertise,stroke-of-luck,divine-sense,favored-enemy,natural-explorer,blindsense,feral-senses
  Rule: Features that bear on some checks

    @clause:some-checks.told @for:skill,grapple,shove,escape,hide,spot
    Scenario Outline: <feature> bears on an ability check
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature        | does                                                                                         |
        | Expertise      | doubles the proficiency bonus in the chosen skills, which any roll given is taken to include |
        | Stroke of Luck | can turn the d20 of a failed check into a 20, once per short or long rest                    |

    @clause:some-checks.ranger @for:skill
    Scenario Outline: <feature> helps only with some checks
      Given the attacker has <feature>
      Then note: It <does>.

      Examples:
        | feature          | does                                                                                                |
        | Favored Enemy    | gives Advantage on Survival to track a favored enemy, and on Intelligence to recall facts about one |
        | Natural Explorer | doubles the proficiency bonus on a proficient Intelligence or Wisdom check about a favored terrain  |

    @clause:some-checks.sense @for:spot
    Scenario Outline: <feature> finds some creatures with no check
      Given the attacker has <feature>
      Then the verdict says: with <feature>, it knows the place of <what>

      Examples:
        | feature      | what                                                                             |
        | Divine Sense | any celestial, fiend or undead within 60 feet that is not behind total cover     |
        | Blindsense   | anyone hidden or invisible within 10 feet, as long as it can hear                |
        | Feral Senses | anyone invisible but not hidden within 30 feet, unless it is blinded or deafened |

    @clause:blindsense.hide @for:hide
    Scenario: Blindsense finds a hidden creature within 10 feet
      Given the target has Blindsense
      Then the verdict says: an enemy with Blindsense knows where it is within 10 feet, as long as that enemy can hear

    Scenario Outline: What each one does for a check
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                | result                                               |
        | the attacker has Expertise               | the verdict includes "doubles the proficiency bonus" |
        | the attacker has Stroke of Luck          | the verdict includes "into a 20"                     |
        | the attacker does not have Expertise     | "some-checks.told" does not apply                    |
        | the attacker has Favored Enemy           | "some-checks.ranger" applies                         |
        | the attacker has Natural Explorer        | "some-checks.ranger" applies                         |
        | the attacker does not have Favored Enemy | "some-checks.ranger" does not apply                  |

    Scenario Outline: Sensed without looking
      Given <situation>
      When I try to spot
      Then <result>

      Examples:
        | situation                     | result                                |
        | the attacker has Divine Sense | the verdict includes "within 60 feet" |
        | the attacker has Blindsense   | the verdict includes "within 10 feet" |
        | the attacker has Feral Senses | the verdict includes "within 30 feet" |
        | bright light                  | "some-checks.sense" does not apply    |

    Scenario Outline: Hiding from a rogue
      Given behind total cover
      And <situation>
      When I hide
      Then <result>

      Examples:
        | situation                           | result                                |
        | the target has Blindsense           | the verdict includes "within 10 feet" |
        | the target does not have Blindsense | "blindsense.hide" does not apply      |

  @entry:supreme-sneak,hide-in-plain-sight
  Rule: Features that help with Stealth

    @clause:supreme-sneak.hide @for:hide
    Scenario: Supreme Sneak gives Advantage on hiding at half speed or less
      Given the attacker has Supreme Sneak
      And the thief moves no more than half its speed
      Then Advantage

    @clause:supreme-sneak.check @for:skill
    Scenario: Supreme Sneak gives Advantage on Stealth at half speed or less
      Given the attacker has Supreme Sneak
      And the thief moves no more than half its speed
      And a Stealth check
      Then Advantage

    @clause:plain-sight.hide @for:hide
    Scenario: Hide in Plain Sight gives +10 to hide against a solid surface
      Given the attacker has Hide in Plain Sight
      Then the modifier +10
      And "hide.plain-view" is set aside
      And the verdict says: Hide in Plain Sight takes 1 minute of camouflage, and is lost on any move, action or reaction

    @clause:plain-sight.check @for:skill
    Scenario: Hide in Plain Sight gives +10 to Stealth while the ranger keeps still
      Given the attacker has Hide in Plain Sight
      And a Stealth check
      Then the modifier +10

    Scenario Outline: Slipping out of sight
      Given behind total cover
      And <situation>
      When I hide
      Then <result>

      Examples:
        | situation                                                                               | result                 |
        | the attacker has Supreme Sneak                                                          | the roll has Advantage |
        | the attacker has Supreme Sneak and the usual speed is 30 feet and 20 feet already moved | the roll is normal     |
        | the attacker does not have Supreme Sneak                                                | the roll is normal     |
        | the attacker has Hide in Plain Sight                                                    | the modifier is 10     |
        | the attacker does not have Hide in Plain Sight                                          | the modifier is 0      |

    Scenario: A camouflaged ranger needs no cover
      Given the attacker has Hide in Plain Sight
      And no cover and bright light
      When I hide
      Then it is allowed
      And the verdict includes "1 minute of camouflage"

    Scenario Outline: Keeping quiet
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                                       | result                 |
        | the attacker has Supreme Sneak and a Stealth check                                              | the roll has Advantage |
        | the attacker has Supreme Sneak and a Stealth check and the thief moves more than half its speed | the roll is normal     |
        | the attacker has Supreme Sneak and the check is not for Stealth                                 | the roll is normal     |
        | a Stealth check                                                                                 | the roll is normal     |
        | the attacker has Hide in Plain Sight and a Stealth check                                        | the modifier is 10     |
        | the attacker has Hide in Plain Sight and the check is not for Stealth                           | the modifier is 0      |
        | a Stealth check                                                                                 | the modifier is 0      |

  @entry:feral-instinct,thiefs-reflexes
  Rule: Features that bear on initiative

    @clause:feral-instinct.initiative @for:initiative
    Scenario: Feral Instinct gives Advantage on initiative
      Given the attacker has Feral Instinct
      Then Advantage

    @clause:thiefs-reflexes.turns @for:initiative
    Scenario: Thief's Reflexes gives two turns in the first round
      Given the attacker has Thief's Reflexes
      And the character is not surprised
      Then the verdict says: Thief's Reflexes gives it a second turn in the first round, at its initiative minus 10

    @clause:feral-instinct.surprise @for:initiative,turn,attack,grapple,shove,move
    Scenario: Feral Instinct lets a surprised barbarian act, if it rages first
      Given the attacker has Feral Instinct
      And the character is surprised
      And the character is not incapacitated
      Then "surprise.initiative", "surprise.act", "surprise.turn", "surprise.deeds" and "surprise.move" are set aside
      And the verdict says: with Feral Instinct it can act on its first turn, but only if it starts by spending its bonus action to rage

    Scenario Outline: Quick off the mark
      Given <situation>
      When I roll initiative
      Then <result>

      Examples:
        | situation                                                        | result                                 |
        | the attacker has Feral Instinct                                  | the roll has Advantage                 |
        | the attacker does not have Feral Instinct                        | the roll is normal                     |
        | the attacker has Thief's Reflexes                                | the verdict includes "minus 10"        |
        | the attacker has Thief's Reflexes and the character is surprised | "thiefs-reflexes.turns" does not apply |
        | the attacker does not have Thief's Reflexes                      | "thiefs-reflexes.turns" does not apply |

    Scenario Outline: Caught off guard
      Given the turn includes an attack
      And <situation>
      When I take a turn
      Then <result>

      Examples:
        | situation                                                                                   | result                                      |
        | the attacker has Feral Instinct and the character is surprised                              | it is allowed                               |
        | the attacker has Feral Instinct and the character is surprised                              | the verdict includes "bonus action to rage" |
        | the character is surprised                                                                  | it is not allowed                           |
        | the attacker has Feral Instinct                                                             | "feral-instinct.surprise" does not apply    |
        | the attacker has Feral Instinct and the character is surprised and the character is stunned | "feral-instinct.surprise" does not apply    |
