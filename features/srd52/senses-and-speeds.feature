Feature: Creatures' senses and speeds
  Source: Monsters

  @entry:devils-sight
  Rule: Devil's Sight on watch
    Source: Classes > Warlock

    @clause:devil-sight-watch @replaces @for:skill,spot
    Scenario: Neither dim light nor darkness hinders Devil's Sight
      Given "devil-sight.attacker" applies
      Then "perception.darkvision" and "perception.dim" are set aside

    Scenario Outline: A warlock looks around
      Given <situation>
      When I try to spot
      Then the roll <result>

      Examples:
        | situation                                                                     | result           |
        | darkness and the character has darkvision and the character has Devil's Sight | is normal        |
        | darkness and the character has darkvision                                     | has Disadvantage |
        | dim light and the character has Devil's Sight                                 | is normal        |
