schema: ccpe.agent.consumer.registry.v1
project_id: example
project_root: .
ccpe_system_root: ccpe-system
invocation_protocol_path: ccpe-system/runtimes/hybrid/agent-invocation-packet.protocol.md
default_run_root: ccpe/invocations
strict_invocation_required: true
no_simulation_requirement: true
defaults:
  invocation_mode: prompt_path_reference
  carrier_type: codex_thread_participant
  role_integrity_requirement: must_load_canonical_artifact_before_task
  missing_canonical_behavior: blocked_missing_canonical_artifact
  task_prompt_authority: task_context_only
  output_structure_authority: canonical_artifact
  packet_only_is_execution: false
  prompt_to_send_only_is_execution: false
  forbidden_role_changes:
    - giving the participant another role, tone or method than its artifact does
    - changing the structure of its output
# Add participants with: ccpelint register <artifact>
participants:
  fact-checker:
    display_name: 事实核查员
    canonical_artifact_path: ccpe-system/agents/agent-specs/fact-checker.agent.md
    canonical_artifact_type: ccpe_agent
    canonical_artifact_version: "0.3"
  critic:
    display_name: Outline Critic
    canonical_artifact_path: ccpe-system/agents/lite/critic.prompt.md
    canonical_artifact_type: ccpe_lite
    canonical_artifact_version: "1.2"
  splitter:
    display_name: Outline Splitter
    canonical_artifact_path: ccpe-system/skills/splitter.skill.md
    canonical_artifact_type: ccpe_skill
    canonical_artifact_version: current
    default_invocation_mode: local_skill_execution
    default_carrier_type: local_skill_execution
