Feature: Healing and rest
  Source: Combat I > Injury and Death

  @for:heal
  Rule: Healing
    Source: Combat I > Injury and Death > Healing
    Also called: magical healing, cure, curing, healing from negative, overhealing
    In brief: Counts up from where you are, even below 0. Any healing stabilizes. It removes as much nonlethal damage
    too.

    Healing adds to your current hit points, even when those are below 0. It never takes you past your full total.

    - Even 1 point makes a dying creature stable.
    - At 0, it is awake and disabled. At 1 or more, it acts as if it had never fallen, and a caster still has its
      spells.
    - Magic that cures hit points also removes as much nonlethal damage.
    - It does nothing for the dead, and never restores temporary hit points.

    @clause:healing.adds
    Scenario: Healing counts up from the current hit points
      Then the hit points after healing are the hit points plus the healing

    @clause:healing.limit
    Scenario: Healing stops at the full total
      Given the full hit points are given
      Then the hit points after healing are the hit points plus the healing, at most the full hit points
      And "healing.adds" is set aside

    @clause:healing.stable
    Scenario: Any healing makes a dying creature stable
      Given the hit points after healing are less than 0
      Then it is left stable

    @clause:healing.still-out
    Scenario: Healing that leaves a creature below 0 does not wake it
      Given the hit points after healing are less than 0
      And the creature is not disabled
      And the creature does not have Diehard
      Then the verdict says: it is still unconscious

    Scenario Outline: Healing does not knock out one that is awake below 0
      Given the hit points are <hp>
      And the healing is 2
      And the creature <state>
      When I heal it
      Then "healing.still-out" <out>

      Examples:
        | hp | state       | out            |
        | -3 | is dying    | applies        |
        | -2 | is dying    | does not apply |
        | -3 | is disabled | does not apply |
        | -3 | has Diehard | does not apply |

    @clause:healing.disabled
    Scenario: Healing to exactly 0 leaves a creature disabled
      Given the hit points after healing are 0
      Then it is left disabled

    @clause:healing.wakes
    Scenario: A creature wakes once it has 0 hit points or more, and no fewer than its nonlethal damage
      Given the earlier nonlethal damage is more than the hit points
      And the hit points after healing are at least the nonlethal damage left
      Then the healing wakes it

    @clause:healing.nonlethal
    Scenario: Magical healing removes as much nonlethal damage
      Source: Combat I > Injury and Death > Nonlethal Damage

      Given the earlier nonlethal damage is more than 0
      Then the nonlethal damage left is the earlier nonlethal damage minus the healing, at least 0

    @clause:healing.dead
    Scenario: Healing does nothing for the dead
      Source: Conditions > Dead

      Given the creature is dead
      Then it is not allowed: no healing helps the dead

    @clause:healing.too-late
    Scenario: Healing does nothing at -10 hit points
      Source: Conditions > Dead

      Given the hit points are given
      And the hit points are at most -10
      Then it is not allowed: at -10 hit points it is dead, and no healing helps

    @clause:healing.temporary
    Scenario: Healing restores no temporary hit points
      Source: Combat I > Injury and Death > Temporary Hit Points

      Given the temporary hit points are more than 0
      Then the verdict says: lost temporary hit points are not restored

    Scenario Outline: A cure for the fallen
      Given the hit points are <hp>
      And the healing is <healing>
      When I heal it
      Then the hit points after healing are <after>
      And it is <stable> stable
      And it is <disabled> disabled
      And the healing <wakes> it
      And it is allowed
      And "healing.temporary" does not apply

      Examples:
        | hp | healing | after | stable   | disabled | wakes         |
        | -9 | 8       | -1    | left     | not left | does not wake |
        | -4 | 4       | 0     | not left | left     | wakes         |
        | -1 | 2       | 1     | not left | not left | wakes         |
        | 0  | 2       | 2     | not left | not left | does not wake |

    Scenario Outline: A cure for the bruised
      Given <hp> hit points
      And the earlier nonlethal damage is <before>
      And the healing is 2
      When I heal it
      Then the nonlethal damage left is <after>
      And the healing <wakes> it

      Examples:
        | hp | before | after | wakes         |
        | 5  | 10     | 8     | does not wake |
        | 5  | 9      | 7     | wakes         |
        | 5  | 5      | 3     | does not wake |
        | 5  | 1      | 0     | does not wake |

    Scenario: One bruise is healed, whatever the hit points
      Given the earlier nonlethal damage is 1
      And the healing is 1
      When I heal it
      Then "healing.nonlethal" applies
      And it is allowed

    Scenario: A cure comes too late
      Given the hit points are -10
      And the healing is 20
      When I heal it
      Then it is not allowed

    Scenario: Does any healing stabilize a dying creature?
      Answer: Yes. Even 1 point of healing makes a dying creature stable.

      Given the hit points are -6
      And the healing is 1
      When I heal it
      Then it is left stable
      And the verdict includes "still unconscious"
      And "healing.nonlethal" does not apply

    Scenario: Does healing start from 0 when I am below it?
      Answer: No. Healing counts up from your negative total.

      Given the hit points are -6
      And the healing is 8
      When I heal it
      Then the hit points after healing are 2

    Scenario: Can healing take me above my full hit points?
      Answer: No. Healing stops at your full total.

      Given 18 hit points
      And the full hit points are 20
      And the healing is 8
      When I heal it
      Then the hit points after healing are 20

    Scenario: Does magical healing remove nonlethal damage too?
      Answer: Yes. Magic that cures hit points also removes the same amount of nonlethal damage.

      Given 10 hit points
      And the full hit points are 20
      And the earlier nonlethal damage is 7
      And the healing is 5
      When I heal it
      Then the hit points after healing are 15
      And the nonlethal damage left is 2

    Scenario: Can healing help a dead creature?
      Answer: No. No healing helps the dead. That takes magic that restores life.

      Given the creature is dead
      When I heal it
      Then it is not allowed

    Scenario: Can healing restore temporary hit points?
      Answer: No. Once lost, temporary hit points cannot be restored, even by magic.

      Given the temporary hit points are 1
      When I heal it
      Then the verdict includes "not restored"

  @for:rest
  Rule: Natural Healing
    Source: Combat I > Injury and Death > Healing
    Also called: resting, rest, bed rest, a night's rest, long rest, healing overnight
    In brief: 1 hit point a level for a night's sleep, or 2 for a day and night in bed. Nonlethal: 1 a level each hour.

    - A night's sleep of 8 hours or more restores 1 hit point for each character level, and 1 point to each damaged
      ability. Any real interruption spoils that night's healing.
    - A whole day and night of bed rest restores twice as much of both.
    - Nonlethal damage heals by 1 point an hour for each character level.

    @clause:rest.night
    Scenario: A night's sleep restores 1 hit point a level, and 1 point of each ability
      Then the hit points regained go up by the character level
      And the ability points regained +1

    @clause:rest.bed
    Scenario: Bed rest restores twice as much
      Given a day and a night of bed rest
      Then "rest.night" is doubled

    @clause:rest.broken
    Scenario: A broken night heals nothing
      Given the rest is interrupted
      Then "rest.night" is set aside

    @clause:rest.rate
    Scenario: The rate of healing goes by level
      Given the character level is not given
      Then the verdict says: a night's sleep restores 1 hit point for each level, and a day of bed rest twice that
      And the verdict says: nonlethal damage heals by 1 an hour for each level

    @clause:rest.nonlethal
    Scenario: Nonlethal damage heals by 1 point an hour for each level
      Then the nonlethal damage healed each hour is the character level

    Scenario: A day in bed at 5th level
      Given the character level is 5
      And a day and a night of bed rest
      When I rest
      Then the hit points regained are 10
      And the ability points regained are 2
      And the nonlethal damage healed each hour is 5
      And "rest.rate" does not apply

    Scenario: Does a night's rest restore all my hit points?
      Answer: No. It restores 1 hit point for each character level.

      Given the character level is 5
      When I rest
      Then the hit points regained are 5

    Scenario: Do I heal if my sleep is interrupted?
      Answer: No. Any significant interruption spoils that night's healing.

      Given the character level is 5
      And the rest is interrupted
      When I rest
      Then the hit points regained are 0

    Scenario: Does ability damage heal with rest?
      Answer: Yes. Each damaged ability regains 1 point for a night's rest, or 2 for a day of bed rest.

      When I rest
      Then the ability points regained are 1
      And the verdict includes "restores 1 hit point for each level"
      And the verdict includes "1 an hour"
