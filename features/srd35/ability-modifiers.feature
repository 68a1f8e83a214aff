@for:armor-class,attack-bonus,full-attack,damage-roll
Feature: Strength and Dexterity in a fight
  Source: The Basics > Ability Scores > Ability Modifiers

  @entry:attack-bonus,damage-rolls,armor-class
  Rule: The modifiers that count
    We take a stated score or modifier to be the usual one, before any rage or fatigue.

    @clause:working.strength
    Scenario: A Strength score gives half of what it has over 10, rounded down
      Given the Strength score is given and the Strength modifier is not given
      Then the working Strength modifier is half the Strength score rounded down minus 5

    @clause:working.dexterity
    Scenario: A Dexterity score gives half of what it has over 10, rounded down
      Given the Dexterity score is given and the Dexterity modifier is not given
      Then the working Dexterity modifier is half the Dexterity score rounded down minus 5

    @clause:working.wisdom
    Scenario: A Wisdom score gives half of what it has over 10, rounded down
      Given the Wisdom score is given
      Then the working Wisdom modifier is half the Wisdom score rounded down minus 5

    Scenario: With no scores, no modifier is worked out
      Given the base attack bonus is 0
      When I work out my attack bonus
      Then "working.strength" does not apply
      And "working.dexterity" does not apply

    Scenario: A weakling's off hand
      Given the attack is made with the off hand and the Strength modifier is -1
      When I roll damage
      Then the Strength damage is -1

    Scenario: A wise monk
      Given the character's class is monk and the Wisdom score is 17
      When I work out my Armor Class
      Then the Armor Class is 13

    @clause:working.bonus
    Scenario: Only a positive modifier is a bonus
      Then the working Strength bonus is the higher of the working Strength modifier and 0

    @clause:working.fatigued
    Scenario: Fatigue takes 2 from Strength and Dexterity, and so 1 from each modifier
      Source: Special Abilities and Conditions > Conditions > Fatigued
      Given the character is fatigued and the character is not exhausted
      Then the working Strength modifier -1
      And the working Dexterity modifier -1

    @clause:working.exhausted
    Scenario: Exhaustion takes 6 from Strength and Dexterity, and so 3 from each modifier
      Source: Special Abilities and Conditions > Conditions > Exhausted
      Given the character is exhausted
      Then the working Strength modifier -3
      And the working Dexterity modifier -3

    @clause:working.entangled
    Scenario: Being entangled takes 4 from Dexterity, and so 2 from its modifier
      Source: Special Abilities and Conditions > Conditions > Entangled
      Given the character is entangled
      Then the working Dexterity modifier -2

    @clause:working.rage
    Scenario: Rage adds 4 to Strength, and so 2 to its modifier
      Source: Classes I > Barbarian
      Given the character has Rage
      Then the working Strength modifier +2

    @clause:working.greater-rage
    Scenario Outline: From barbarian level <level>, rage adds 2 more to Strength
      Source: Classes I > Barbarian
      Given the character has Rage
      And the class level is given and the class level is at least <level>
      Then the working Strength modifier +1

      Examples:
        | level |
        | 11    |
        | 20    |

    Scenario Outline: Strength 17 and Dexterity 9
      Given the Strength score is 17 and the Dexterity score is 9 and the base attack bonus is 0
      And <state>
      When I work out my attack bonus
      Then the working Strength modifier is <Strength>
      And the working Dexterity modifier is <Dexterity>

      Examples:
        | state                                                      | Strength | Dexterity |
        | the class level is 20                                      | 3        | -1        |
        | the Strength modifier is 1 and the Dexterity modifier is 2 | 1        | 2         |
        | the character is fatigued                                  | 2        | -2        |
        | the character is fatigued and exhausted                    | 0        | -4        |
        | the character is entangled                                 | 3        | -3        |
        | the character has Rage                                     | 5        | -1        |
        | the character has Rage and the class level is 10           | 5        | -1        |
        | the character has Rage and the class level is 11           | 6        | -1        |
        | the character has Rage and the class level is 19           | 6        | -1        |
        | the character has Rage and the class level is 20           | 7        | -1        |
