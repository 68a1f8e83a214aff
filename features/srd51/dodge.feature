Feature: Dodging
  Source: Combat > Actions in Combat > Dodge

  Rule: The Dodge action spoils attacks and helps Dexterity saves
    It works only against an attacker that the dodger can see. All of it is lost with the power to act or to move.

    @clause:dodge.attacks @group:dodge @for:attack
    Scenario: The target is dodging
      Given the target is dodging
      Then Disadvantage

    @clause:dodge.save @group:dodge @for:save
    Scenario: Dodging, on a Dexterity save
      Given the creature is dodging
      And a Dexterity save
      Then Advantage

    @clause:dodge.unseen
    Scenario: An unseen attack cannot be dodged
      Given the target cannot see the attacker
      Then "dodge.attacks" is set aside

    @clause:dodge.lost
    Scenario: Dodging needs the power to act and to move
      Given the target is incapacitated or the target cannot move
      Then "dodge" is set aside

    Scenario Outline: Attacking a dodging target
      Given a melee attack and a dodging target and <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                   | result           |
        | bright light                | has Disadvantage |
        | an invisible attacker       | has Advantage    |
        | the target is blinded       | has Advantage    |
        | the target is incapacitated | is normal        |
        | the target is grappled      | is normal        |
        | the target is prone         | is normal        |

    Scenario Outline: Saving while dodging
      Given a <ability> save
      And the creature is <condition>
      When I make a saving throw
      Then the roll <result>

      Examples:
        | ability   | condition              | result           |
        | Dexterity | dodging                | has Advantage    |
        | Wisdom    | dodging                | is normal        |
        | Dexterity | dodging and blinded    | has Advantage    |
        | Dexterity | dodging and restrained | has Disadvantage |
