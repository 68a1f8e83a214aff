Feature: Weapons and armor
  Source: Equipment

  @entry:armor-and-shields @for:armor-class
  Rule: Armor, Dexterity and a shield make the Armor Class
    Source: Equipment > Armor

    With no armor, the AC starts from 10.

    @clause:ac.dexterity
    Scenario: The Dexterity modifier is added in all but heavy armor
      Given the armor is not heavy armor
      Then the Armor Class goes up by the Dexterity modifier

    @clause:ac.medium
    Scenario: Medium armor takes at most +2 from Dexterity
      Given the armor is medium armor
      Then "ac.dexterity" counts for at most +2

    @clause:ac.shield
    Scenario: A shield adds 2
      Given the character is holding a shield
      Then the Armor Class +2

    @clause:ac.unnamed
    Scenario: Armors of one category differ in their AC
      Given the armor is light armor or the armor is medium armor or the armor is heavy armor
      And the armor's own AC is not given
      Then the Armor Class is not settled
      And the verdict says: that turns on which armor it is

    Scenario Outline: A category alone
      Given the armor is <category> armor
      When I work out my Armor Class
      Then the Armor Class is not settled
      And the verdict includes "which armor"

      Examples:
        | category |
        | light    |
        | medium   |
        | heavy    |

    Scenario Outline: Each category of armor
      Given the character wears <armor>
      And the Dexterity modifier is <modifier>
      And the character <is> holding a shield
      When I work out my Armor Class
      Then the Armor Class is <AC>

      Examples:
        | armor                 | modifier | is     | AC |
        | no armor              | 2        | is not | 12 |
        | studded leather armor | 4        | is not | 16 |
        | half plate armor      | 4        | is     | 19 |
        | hide armor            | -1       | is not | 11 |
        | plate armor           | -1       | is     | 20 |

  @entry:armor-and-shields
  Rule: Heavy armor slows the weak
    Source: Equipment > Armor

    @clause:armor.slow
    Scenario: Armor that is too heavy for its wearer takes 10 feet off speed
      Given the Strength that the armor needs is given
      And the Strength score is less than the Strength that the armor needs
      Then the speed -10
      And the speed is at least 0

    Scenario Outline: Chain mail needs Strength 13
      Given the character wears <armor>
      And the Strength score is <score> and the usual speed is <usual>
      When I work out the speed
      Then the speed is <speed>

      Examples:
        | armor      | score | usual | speed |
        | chain mail | 13    | 30    | 30    |
        | chain mail | 12    | 30    | 20    |
        | chain mail | 12    | 5     | 0     |
        | ring mail  | 8     | 30    | 30    |

  @entry:armor-and-shields
  Rule: Some armor is noisy
    Source: Equipment > Armor

    @clause:armor.hiding @for:hide
    Scenario: Noisy armor gives Disadvantage on the check to hide
      Given the armor gives Disadvantage on Stealth
      Then Disadvantage

    @clause:armor.stealth @for:skill
    Scenario: Noisy armor gives Disadvantage on any Stealth check
      Given the armor gives Disadvantage on Stealth
      And a Stealth check
      Then Disadvantage

    Scenario Outline: Creeping about
      Given the character wears <armor>
      And <situation>
      When I <ask>
      Then the roll <result>

      Examples:
        | armor       | situation                    | ask                   | result           |
        | scale mail  | behind total cover           | hide                  | has Disadvantage |
        | breastplate | behind total cover           | hide                  | is normal        |
        | scale mail  | a Stealth check              | make an ability check | has Disadvantage |
        | scale mail  | the check is not for Stealth | make an ability check | is normal        |
        | breastplate | a Stealth check              | make an ability check | is normal        |
