@for:attack
Feature: Attack rolls
  Source: Playing the Game > D20 Tests > Attack Rolls

  Rule: A Heavy weapon needs a score of 13
    Source: Equipment > Weapons > Properties > Heavy

    That is Strength for a melee weapon, and Dexterity for a ranged one. Size no longer matters.

    @clause:heavy.weak
    Scenario Outline: A Heavy <kind> weapon, with <ability> below 13
      Given a heavy weapon
      And a <kind> attack
      And the <ability> score is less than 13
      Then Disadvantage

      Examples:
        | kind   | ability   |
        | melee  | Strength  |
        | ranged | Dexterity |

    Scenario Outline: A greataxe or a longbow
      Given a heavy weapon and a <kind> attack 10 feet away
      And the Strength score is <strength>
      And the Dexterity score is <dexterity>
      And the attacker is Small
      When I attack
      Then the roll <result>

      Examples:
        | kind   | strength | dexterity | result           |
        | melee  | 12       | 13        | has Disadvantage |
        | melee  | 13       | 12        | is normal        |
        | ranged | 13       | 12        | has Disadvantage |
        | ranged | 12       | 13        | is normal        |

  Rule: Two weapon masteries change a later attack
    Source: Equipment > Weapons > Mastery Properties

    @clause:mastery.sap
    Scenario: The attacker was hit by a Sap weapon
      Given the attacker is sapped
      Then Disadvantage
      And note: For its next attack roll only.

    @clause:mastery.vex
    Scenario: The attacker has hurt this target with a Vex weapon
      Given the target is vexed
      Then Advantage
      And note: For that attacker's next roll against it only.

    Scenario Outline: Sap and Vex
      Given a melee attack and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation         | result           |
        | a sapped attacker | has Disadvantage |
        | a vexed target    | has Advantage    |
