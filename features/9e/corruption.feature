Feature: Corruption
  Source: Overview > Corruption

  Rule: Corruption builds up, and the text gives it no numbers
    It marks how far evil has got into a soul. There is no printed start, step or ceiling.

    @clause:corruption.builds @for:corruption
    Scenario: Corruption is cumulative
      Then the verdict says: Corruption builds up until it is burnt off, by amounts that the DM sets

    @clause:corruption.raised @for:corruption
    Scenario: Evil raises it
      Then the DM decides: How much a curse, a malevolent force or the like adds.

    @clause:corruption.burnt-off @for:corruption
    Scenario: Good burns it off
      Then the DM decides: How much heroism, meditation or a blessing takes away.

    @clause:corruption.ends @for:ends
    Scenario: Corruption lasts until it is burnt off
      Given the character is corrupted
      Then the DM decides: How much each deed takes away.
      And the verdict says: Corruption stays until heroism, meditation or a blessing burns it off

    Scenario: Seeking to be clean again
      Given the character is corrupted
      When I ask how it ends
      Then the verdict includes "burns it off"

    Scenario: A cursed blade
      When I ask about Corruption
      Then the verdict includes "builds up"
      And "corruption.raised" is the DM's call
      And "corruption.burnt-off" is the DM's call

  Rule: Corruption changes no roll by itself
    Some major archetypes have abilities that grow with their target's Corruption. Those are described elsewhere.

    @clause:corruption.feeds @for:corruption
    Scenario: Some foes feed on it
      Then note: It gives no modifier, but some major archetypes' abilities grow with their target's Corruption.

    @clause:corruption.no-modifier @for:attack,damage,skill
    Scenario: Corruption gives no modifier
      Given the Corruption is given or the target is corrupted
      Then note: Only an archetype's own ability can make it count.

    Scenario: What it does
      When I ask about Corruption
      Then "corruption.feeds" applies

    Scenario Outline: Attacking a tainted soul
      Given <taint>
      When I attack
      Then the attack modifier is 0
      And "corruption.no-modifier" applies

      Examples:
        | taint                   |
        | the Corruption is 4     |
        | the target is corrupted |

    Scenario: Attacking anyone else
      When I attack
      Then "corruption.no-modifier" does not apply
